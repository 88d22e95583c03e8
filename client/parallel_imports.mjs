// A browser learns what a lazy module imports only once the module has arrived, which costs a second round trip.
import { basename } from "node:path";

export const staticImports = ({ imports }) =>
  imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path);

const preload = (name) =>
  `document.head.append(Object.assign(document.createElement("link"),{rel:"modulepreload",href:new URL("${name}",import.meta.url)}))`;

/** Makes each `import()` of a game also ask for the chunks that the game imports. `files` maps names to contents. */
export function preloadGameChunks({ outputs }, files) {
  for (const [path, { imports }] of Object.entries(outputs)) {
    for (const lazy of imports.filter(({ kind }) => kind === "dynamic-import")) {
      if (!/^lazy:\w+[/\\]table\.tsx$/.test(outputs[lazy.path]?.entryPoint)) continue;
      const call = `import("./${basename(lazy.path)}")`;
      const preloads = staticImports(outputs[lazy.path]).map((chunk) => preload(basename(chunk)));
      const code = Buffer.from(files.get(basename(path))).toString();
      files.set(basename(path), code.replace(call, `(${[...preloads, call]})`));
    }
  }
}
