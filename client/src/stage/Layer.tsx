import type { ComponentChildren } from "preact";
import { useStage } from "./context";
import { LayerBoxContext, useBox } from "./useBox";

/** A box whose size the layout decides, and which tells its children that size through `useLayerBox`. */
export function Layer({ class: name, children }: { class: string; children: ComponentChildren }) {
  const { em } = useStage();
  const [ref, { width, height }] = useBox();
  return (
    <div class={`stage-layer ${name}`} ref={ref}>
      {width > 0 && (
        <LayerBoxContext.Provider value={{ width: width / em, height: height / em }}>
          {children}
        </LayerBoxContext.Provider>
      )}
    </div>
  );
}
