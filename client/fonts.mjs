// Cuts the serif font into subsets. A browser fetches a subset only when a page shows one of its characters.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";

const PACKAGE = join(import.meta.dirname, "node_modules/@expo-google-fonts/fraunces");

// Europe's letters share one file: accented letters reuse the plain ones' outlines, and kerning works only within a file.
const SUBSETS = {
  letters: "20-7E A0-A1 A3 AA-AB AD B0 B7 BA-BB BF-17F 218-21B 2010-2027 2212",
  symbols: "A2 A4-A9 AC AE-AF B1-B6 B8-B9 BC-BE",
  vietnamese: "1A0-1A1 1AF-1B0 1EA0-1EF9",
  rare: "180-19F 1A2-1AE 1B1-217 21C-24F 1E00-1E9F",
};

export const FONT_NOTICE = `Fraunces\n========\n\n${readFileSync(join(PACKAGE, "LICENSE_FONT"), "utf8")}`;

function charactersIn(range) {
  const [first, last = first] = range.split("-").map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}

/** A plugin with which `@import "font:fraunces"` declares the subsets. */
export async function buildFonts() {
  const whole = readFileSync(join(PACKAGE, "500Medium/Fraunces_500Medium.ttf"));
  const files = new Map();
  let faces = "";
  for (const [name, list] of Object.entries(SUBSETS)) {
    const [file, ranges] = [`fraunces-${name}.woff2`, list.split(" ")];
    const options = { targetFormat: "woff2", keepFeatures: ["kern", "liga", "rvrn"] };
    files.set(file, await subsetFont(whole, ranges.map(charactersIn).join(""), options));
    faces += `@font-face {
      font-family: Fraunces;
      font-weight: 400 700;
      font-display: swap;
      src: url("font:${file}") format("woff2");
      unicode-range: ${ranges.map((range) => `U+${range}`)};
    }`;
  }
  return {
    name: "fonts",
    setup(hooks) {
      hooks.onResolve({ filter: /^font:/ }, ({ path }) => ({ path: path.replace("font:", ""), namespace: "font" }));
      hooks.onLoad({ filter: /./, namespace: "font" }, ({ path }) =>
        path === "fraunces" ? { contents: faces, loader: "css" } : { contents: files.get(path), loader: "file" },
      );
    },
  };
}
