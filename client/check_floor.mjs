// Checks that the built TV and overlay use only what Chromium 68 supports, by MDN's compatibility data.
// esbuild lowers syntax, but not CSS features or APIs. Files given as arguments are checked instead.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import postcss from "postcss";

const OLDEST_CHROMIUM = 68;
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
// These are newer, but optional: an old browser ignores them, or the code tests for them first.
const HARMLESS = new Set([
  "color-scheme",
  "accent-color",
  "scrollbar-width",
  "prefers-reduced-motion",
  "wakeLock",
  "WebTransport",
  "globalThis",
  "request",
]);

function supported({ __compat }) {
  const versions = [__compat.support.chrome].flat().filter((s) => !s.prefix && !s.flags && !s.alternative_name);
  return versions.some(
    ({ version_added }) => Number.parseFloat(String(version_added).replace("≤", "")) <= OLDEST_CHROMIUM,
  );
}

/** Returns a test for names that are in these branches of the data, but that the old browser lacks. */
function unsupportedIn(...branches) {
  const support = new Map();
  for (const [key, feature] of branches.flatMap(Object.entries)) {
    const name = key.replace("_static", "");
    if (feature.__compat) support.set(name, support.get(name) || supported(feature));
  }
  return (name) => support.get(name) === false && !HARMLESS.has(name);
}

const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

function problemsInStyles(text) {
  const { properties, selectors, types } = data.css;
  const [property, selector] = [unsupportedIn(properties), unsupportedIn(selectors)];
  const call = unsupportedIn(types, types.color, types.gradient, types.image);
  const rule = unsupportedIn(data.css["at-rules"], data.css["at-rules"].media);
  const problems = [];
  postcss.parse(text).walk((node) => {
    if (node.type === "rule") problems.push(...found(node.selector, /:([a-z-]+)/g).filter(selector));
    if (node.type === "atrule") problems.push(...[node.name, ...found(node.params, /\(([a-z-]+)/g)].filter(rule));
    if (node.type !== "decl") return;
    // The data dates `gap` by grids. Flex boxes got it in Chromium 84, so only `grid-gap` is safe.
    if (property(node.prop) || /^(row-|column-)?gap$/.test(node.prop)) problems.push(node.prop);
    problems.push(
      ...found(node.value, /([a-z-]+)\(/g).filter(call),
      ...found(node.value, /\d([dsl]v[hw]|cq[a-z]+|lh)\b/g),
    );
  });
  return problems;
}

function problemsInScript(text) {
  const { builtins } = data.javascript;
  const owners = [
    "Window",
    "Document",
    "Element",
    "HTMLElement",
    "Node",
    "Navigator",
    "Crypto",
    "Blob",
    "URL",
    "URLSearchParams",
  ];
  const method = unsupportedIn(...Object.values(builtins), ...owners.map((owner) => data.api[owner]));
  const global = unsupportedIn(builtins, data.api, data.api.Window);
  const supportedNames = new Set(
    Object.values(data.api).flatMap((api) =>
      Object.keys(api).filter((key) => api[key].__compat && supported(api[key])),
    ),
  );
  const called = found(text, /\.(\w+)\(/g).filter((name) => method(name) && !supportedNames.has(name));
  const statics = [...text.matchAll(/\b([A-Z]\w+|navigator|crypto)\.(\w+)/g)].filter(([, owner, name]) => {
    const branch = builtins[owner] ?? data.api[owner[0].toUpperCase() + owner.slice(1)];
    return branch && unsupportedIn(branch)(name);
  });
  return [...called, ...statics.map(([whole]) => whole), ...found(text, /(?<![.\w"])(\w{6,})\(/g).filter(global)];
}

const built = join(import.meta.dirname, "../server/roundtale_server/static");
const ownFiles = () =>
  readdirSync(built)
    .filter((name) => /^(tv|overlay)-.*\.(js|css)$/.test(name))
    .map((name) => join(built, name));
for (const file of process.argv.length > 2 ? process.argv.slice(2) : ownFiles()) {
  const problems = new Set((file.endsWith(".css") ? problemsInStyles : problemsInScript)(readFileSync(file, "utf8")));
  if (problems.size) {
    console.error(`${file} needs a Chromium newer than ${OLDEST_CHROMIUM}: ${[...problems].join(", ")}`);
    process.exitCode = 1;
  }
}
