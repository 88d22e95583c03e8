import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../protocol";
import { useView } from "../room/hooks";
import type { View } from "../room/view";
import { SceneBoard, tokensOn } from "../ui/stage/Scene";
import { useLayerBox } from "./useBox";

/** Tokens need the whole picture, so a scene that has any is a map too. */
export const isMap = (view: View, scene: Scene): boolean => scene.map || tokensOn(view, scene).length > 0;

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/** Hides each token's name that would cover a token or an earlier name. The cast still names everyone. */
function hideCrowdedNames(map: HTMLElement | null) {
  const boxesOf = (selector: string) =>
    Array.from(map?.querySelectorAll(selector) ?? [], (element) => ({ element, box: element.getBoundingClientRect() }));
  const taken = boxesOf(".token .avatar");
  for (const name of boxesOf(".token .token-name")) {
    const covers = taken.some(({ box }) => overlap(box, name.box));
    name.element.classList.toggle("token-name-hidden", covers);
    if (!covers) taken.push(name);
  }
}

/** A map with its tokens, as large as fits its layer. */
export function WholeMap({ scene, Board = SceneBoard }: { scene: Scene; Board?: ComponentType<{ scene: Scene }> }) {
  const { width, height } = useLayerBox();
  const ref = useRef<HTMLDivElement>(null);
  const tokens = tokensOn(useView(), scene).map(({ token, subject }) => [token.x, token.y, subject.name]);
  useLayoutEffect(() => hideCrowdedNames(ref.current), [width, height, tokens.join()]);
  const token = Math.max(1.6, Math.min(3.2, width / 13));
  return (
    <div
      class="stage-whole-map"
      ref={ref}
      style={{ "--scene-height": `${height}em`, "--avatar": `calc(${token} * var(--em))` }}
      onTransitionEnd={() => hideCrowdedNames(ref.current)}
    >
      <Board scene={scene} />
    </div>
  );
}
