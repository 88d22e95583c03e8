// esbuild makes one chunk for each set of entry points that share a module. With many lazy imports, that cuts what a
// page needs at once into dozens of small files, which compress badly. This plugin makes each lazy import also import
// what is certain to be loaded before it, so that the page stays one file, and each game another.
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** `main` is the page's entry point, and `source` the folder in which a game is a folder with a `table.tsx`. */
export function wholeChunks(main, source) {
  return {
    name: "whole-chunks",
    setup(hooks) {
      hooks.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await hooks.resolve(path, { kind: "import-statement", resolveDir });
        return found.errors.length ? found : { path: relative(source, found.path), namespace: "lazy" };
      });
      hooks.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
        const [module, game] = [join(source, path), join(source, path.split(sep)[0], "table.tsx")];
        const before =
          path.includes(sep) && !path.startsWith(`table${sep}`) && existsSync(game) ? [main, game] : [main];
        const quoted = JSON.stringify(module);
        const lines = [...before.map((each) => `import ${JSON.stringify(each)};`), `export * from ${quoted};`];
        if (module === game) lines.push(`export { default } from ${quoted};`);
        return { contents: lines.join("\n"), resolveDir: source };
      });
    },
  };
}
