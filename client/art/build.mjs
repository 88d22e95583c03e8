// Turns the backdrops in `backdrops/` into SVG files, and lists the emblems.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { paint } from "./canvas.mjs";

const here = import.meta.dirname;
const ICONS = join(here, "../node_modules/@iconify-json/game-icons/icons.json");

export const EMBLEM_NOTICE = `game-icons.net
==============

The emblems are by Lorc, Delapouite and the other artists of https://game-icons.net, where each icon names its author.
They are used unchanged in shape, and recoloured, under the Creative Commons Attribution 3.0 licence:
https://creativecommons.org/licenses/by/3.0/
`;

/** `files` are for the server's static folder. `backdrops` tells the client how to put each one's layers together. */
export async function buildArt() {
  const files = new Map();
  const backdrops = {};
  for (const source of readdirSync(join(here, "backdrops")).sort()) {
    const name = source.replace(".mjs", "");
    const { still, layers, ...look } = paint(await import(`./backdrops/${source}`));
    // The server lets browsers keep a file for ever if its name ends like this.
    const hash = createHash("sha256").update(JSON.stringify(layers)).digest("hex").slice(0, 8).toUpperCase();
    files.set(`${name}-still-${hash}.svg`, still);
    for (const [index, { svg }] of layers.entries()) files.set(`${name}-${index}-${hash}.svg`, svg);
    backdrops[name] = { ...look, hash, layers: layers.map(({ box, motion }) => [...box, ...motion]) };
  }
  const icons = Object.entries(JSON.parse(readFileSync(ICONS, "utf8")).icons).filter(([, { hidden }]) => !hidden);
  files.set("emblems.json", JSON.stringify(Object.fromEntries(icons.map(([name, { body }]) => [name, body]))));
  files.set("emblem-names.txt", icons.map(([name]) => name).join("\n"));
  return { files, backdrops };
}
