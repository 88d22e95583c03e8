// Builds the client into the server's package. With --watch it builds again on every change.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, context } from "esbuild";
import { buildArt, EMBLEM_NOTICE } from "./art/build.mjs";
import { buildFonts, FONT_NOTICE } from "./fonts.mjs";
import { lazyStyles, stopAtLazyImports } from "./lazy_styles.mjs";
import { preloadGameChunks, staticImports } from "./parallel_imports.mjs";
import { wholeChunks } from "./whole_chunks.mjs";

const here = import.meta.dirname;
const out = join(here, "../server/roundtale_server/static");
const art = await buildArt();
const fonts = await buildFonts();
const shared = {
  absWorkingDir: here,
  outdir: out,
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
  preserveSymlinks: true,
  legalComments: "none",
  entryNames: "[name]-[hash]",
  define: { BACKDROP_ART: JSON.stringify(art.backdrops) },
  logLevel: "warning",
};
const page = (name, folder = name) => ({ in: `src/pages/${folder}/main.tsx`, out: name });
const TABLE = page("table", "home");
const EARLY = "src/pages/home/early.ts";
const CURRENT_BROWSERS = ["chrome111", "firefox121", "safari16.4"];
// 2020's TVs run Chromium 68.
const OLD_TVS = "chrome68";
/** What this page imports with `import()` loads when it is needed. */
const splitPage = (entry, target = CURRENT_BROWSERS) => ({
  entryPoints: [entry],
  format: "esm",
  splitting: true,
  target,
  plugins: [
    wholeChunks(join(here, entry.in), join(here, "src")),
    lazyStyles({ absWorkingDir: here, entryPoints: [entry], target, inline: target === OLD_TVS }),
  ],
});
const targets = [
  { ...splitPage(TABLE), entryPoints: [TABLE, { in: EARLY, out: "early" }] },
  { ...splitPage(page("watch")), chunkNames: "watch-[name]-[hash]" },
  // The builder names the games and the widgets, and never loads one.
  { entryPoints: [page("builder")], format: "esm", target: CURRENT_BROWSERS, plugins: [stopAtLazyImports] },
  { entryPoints: [page("demo")], format: "esm", target: CURRENT_BROWSERS, plugins: [stopAtLazyImports] },
  { entryPoints: [page("tv")], format: "iife", target: OLD_TVS },
  { ...splitPage(page("overlay"), OLD_TVS), chunkNames: "overlay-[name]-[hash]" },
].map((target) => ({ ...target, plugins: [fonts, ...(target.plugins ?? [])] }));

function licenceNotices(inputs) {
  const names = new Set(inputs.map((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1]).filter(Boolean));
  return [...names].sort().map((name) => {
    const folder = join(here, "node_modules", name);
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    return `${name}\n${"=".repeat(name.length)}\n\n${readFileSync(join(folder, licence), "utf8")}`;
  });
}

function write(results) {
  const files = new Map(results.flatMap((result) => result.outputFiles).map((f) => [basename(f.path), f.contents]));
  const pages = {};
  const chunkStyles = new Set();
  for (const { metafile } of results) {
    preloadGameChunks(metafile, files);
    const outputs = Object.entries(metafile.outputs);
    const early = outputs.filter(([, { entryPoint }]) => entryPoint === EARLY).map(([path]) => basename(path));
    for (const [path, { entryPoint, cssBundle, imports }] of outputs) {
      if (entryPoint?.startsWith("src/pages/") && entryPoint !== EARLY) {
        const preload = staticImports({ imports }).map((chunk) => basename(chunk));
        pages[basename(path).split("-")[0]] = { script: basename(path), style: basename(cssBundle), preload, early };
      } else if (cssBundle) {
        chunkStyles.add(basename(cssBundle));
      }
    }
  }
  // A chunk's stylesheet repeats its page's, and may be the same file.
  for (const { style } of Object.values(pages)) chunkStyles.delete(style);
  for (const name of chunkStyles) files.delete(name);
  const id = createHash("sha256")
    .update([...files.keys()].sort().join())
    .digest("hex")
    .slice(0, 12);
  files.set("icon.svg", readFileSync(join(here, "src/ui/icon.svg")));
  const notices = licenceNotices(results.flatMap(({ metafile }) => Object.keys(metafile.inputs)));
  files.set("licences.txt", [...notices, FONT_NOTICE, EMBLEM_NOTICE].join("\n\n"));
  for (const [name, contents] of art.files) files.set(name, contents);
  if (existsSync(out)) rmSync(out, { recursive: true });
  mkdirSync(out);
  for (const [name, contents] of files) {
    writeFileSync(join(out, name), contents);
    if (/\.(js|css|svg|txt)$/.test(name)) writeFileSync(join(out, `${name}.gz`), gzipSync(contents, { level: 9 }));
    if (/\.(js|css)$/.test(name)) writeFileSync(join(out, `${name}.br`), brotliCompressSync(contents));
  }
  writeFileSync(join(out, "manifest.json"), JSON.stringify({ build: id, pages }));
}

if (process.argv.includes("--watch")) {
  const latest = targets.map(() => null);
  for (const [index, target] of targets.entries()) {
    const done = (result) => {
      latest[index] = result.errors.length ? null : result;
      if (latest.every(Boolean)) write(latest);
    };
    const plugins = [...target.plugins, { name: "write", setup: (hooks) => hooks.onEnd(done) }];
    await (await context({ ...shared, ...target, plugins, logLevel: "info" })).watch();
  }
} else {
  write(await Promise.all(targets.map((target) => build({ ...shared, ...target }))).catch(() => process.exit(1)));
}
