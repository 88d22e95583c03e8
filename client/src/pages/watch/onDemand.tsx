import type { FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** A part whose code loads when it is first drawn. The page does without one that fails to load. */
export function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  return function OnDemand() {
    const [Loaded, setLoaded] = useState<FunctionComponent>();
    useLayoutEffect(() => {
      load().then(
        (part) => setLoaded(() => part),
        () => undefined,
      );
    }, []);
    return Loaded ? <Loaded /> : null;
  };
}
