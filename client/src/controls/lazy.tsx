import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button } from "./Button";

/** A component whose code loads when it is first drawn: `lazy(async () => (await import("./Odds")).Odds)`. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): FunctionComponent<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useLayoutEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          Loaded = component;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    // A side panel that opened before its contents came has kept the focus for them.
    useLayoutEffect(() => {
      if (document.activeElement?.matches(".side-panel")) {
        document.activeElement.querySelector<HTMLElement>("[data-focus]")?.focus();
      }
    }, [state]);
    if (Loaded) return <Loaded {...props} />;
    if (state !== "failed") return null;
    // A browser remembers that a module failed to load, so only a reload asks for it again.
    return (
      <div class="row" role="alert">
        <span class="grow soft">This part did not load. What you were writing is kept.</span>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  };
}
