import type { Crop } from "../../protocol";

/** For a picture that covers a square: the style that shows just the crop. */
export function cropStyle({ x, y, zoom }: Crop) {
  const place = `${x}% ${y}%`;
  return { objectPosition: place, transformOrigin: place, transform: `scale(${zoom / 100})` };
}
