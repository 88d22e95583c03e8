import type { Layers } from "./layers";
import { LayerBoxContext, useBox } from "./useBox";
import "./stage.css";

/** The stage. It fills its parent, which must be positioned. */
export function Stage({ play, sides, poll }: Layers) {
  const [root, { width, height }] = useBox();
  const [middle, box] = useBox();
  const em = Math.max(13, Math.min(width / 80, height / 45));
  return (
    <div class="stage-root" ref={root} style={{ fontSize: `${em}px`, "--em": `${em}px` }}>
      {poll}
      <div class="stage-play" ref={middle}>
        <LayerBoxContext.Provider value={{ width: box.width / em, height: box.height / em }}>
          {play}
        </LayerBoxContext.Provider>
      </div>
      {sides}
    </div>
  );
}
