import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Box {
  width: number;
  height: number;
}

/** Measures the element that is given `ref`, in pixels. It is 0 by 0 until then, and while it is hidden. */
export function useBox<T extends HTMLElement = HTMLDivElement>(): [ref: RefObject<T>, box: Box] {
  const ref = useRef<T>(null);
  const [box, setBox] = useState<Box>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    function measure() {
      const { clientWidth: width, clientHeight: height } = element as T;
      setBox((before) => (before.width === width && before.height === height ? before : { width, height }));
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, box];
}

/** A box in the stage's em. One em is the smallest text: 16 pixels on a stage of 1280 by 720, which is 80 by 45 em. */
export const LayerBoxContext = createContext<Box>({ width: 60, height: 26 });

/** The room that the enclosing layer has, in the stage's em. */
export const useLayerBox = (): Box => useContext(LayerBoxContext);
