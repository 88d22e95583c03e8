// esbuild puts every style that a page could ever need in one sheet. This plugin leaves there only the styles of the
// modules that load at once. Any other stylesheet becomes a module, which loads with the code that imports it.
import { join, relative } from "node:path";
import { build } from "esbuild";

/** Leaves every `import()` out of a bundle. */
export const stopAtLazyImports = {
  name: "stop-at-lazy-imports",
  setup(hooks) {
    hooks.onResolve({ filter: /./ }, ({ kind }) => (kind === "dynamic-import" ? { external: true } : undefined));
  },
};

const adopt = (css) => `const sheet = new CSSStyleSheet();
  sheet.replaceSync(${css});
  document.adoptedStyleSheets.push(sheet);`;
// It goes straight after the page's own styles, so that a streamer's CSS still overrides it.
const insert = (css) => `const style = document.createElement("style");
  style.textContent = ${css};
  style.className = "lazy";
  [...document.querySelectorAll("link[rel=stylesheet], style.lazy")].pop().after(style);`;

/** `options` are the page's own, with one entry point. `inline` is for Chromium 68, where a page allows inline styles. */
export function lazyStyles({ absWorkingDir, entryPoints: [{ in: main }], target, inline }) {
  const common = { absWorkingDir, target, bundle: true, write: false, preserveSymlinks: true, logLevel: "silent" };
  const atOnce = {
    ...common,
    entryPoints: [main],
    format: "esm",
    outdir: "unused",
    packages: "external",
    metafile: true,
  };
  return {
    name: "lazy-styles",
    setup(hooks) {
      let inputs;
      hooks.onStart(async () => {
        const { metafile } = await build({ ...atOnce, plugins: [stopAtLazyImports] });
        inputs = new Set(Object.keys(metafile.inputs).map((path) => join(absWorkingDir, path)));
      });
      hooks.onResolve({ filter: /\.css$/ }, ({ kind, path, resolveDir }) => {
        const file = join(resolveDir, path);
        if (kind !== "import-statement" || inputs.has(file)) return undefined;
        return { path: relative(absWorkingDir, file), namespace: "style" };
      });
      hooks.onLoad({ filter: /./, namespace: "style" }, async ({ path }) => {
        const { outputFiles, metafile } = await build({ ...common, entryPoints: [path], minify: true, metafile: true });
        const contents = (inline ? insert : adopt)(JSON.stringify(outputFiles[0].text));
        return { contents, watchFiles: Object.keys(metafile.inputs).map((each) => join(absWorkingDir, each)) };
      });
    },
  };
}
