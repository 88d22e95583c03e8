import { ChevronLeft, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../ui/classes";
import { Button } from "./Button";
import { Dialog, type FrameProps, OpeningButton, type OpeningButtonProps } from "./Dialog";
import { DockContext, type DockedPanel, type Docking } from "./dock";
import "./side-panel.css";

interface Props extends FrameProps {
  /** Controls beside the title. */
  tools?: ComponentChildren;
  /** Panels that are opened from the stage, the bar or the feed cover it and do not replace it. */
  stays?: boolean;
}

function Docked(props: Props & Docking) {
  const { title, wide, tools, stays, onClose, children, dock } = props;
  const [{ panel, inside, place, opener }] = useState(() => {
    const parents = props.parents ?? dock.stayingPanels;
    const kept = props.parents ? props.kept : parents;
    const panel: DockedPanel = { parents, title, close: onClose };
    const place = (element: HTMLElement | null) => void (element && dock.add(panel, element));
    return { panel, place, inside: { dock, parents: [...parents, panel], kept }, opener: document.activeElement };
  });
  Object.assign(panel, { title, stays, close: onClose });
  useLayoutEffect(() => {
    const { element } = panel;
    if (!element?.contains(document.activeElement) && !element?.nextElementSibling) {
      (element?.querySelector<HTMLElement>("[data-focus]") ?? element)?.focus();
    }
    return () => {
      const focused = element?.contains(document.activeElement) || document.activeElement === document.body;
      dock.remove(panel);
      if (focused && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, [dock, panel, opener]);
  const parent = panel.parents.at(-1);
  // The section is moved into the dock, and keeps its place among the components. Preact's own portal would load
  // `preact/compat`, which changes how events are named on every page.
  return (
    <span hidden>
      <section ref={place} class={classes("side-panel", wide && "wide")} aria-label={title} tabIndex={-1}>
        <div class="side-panel-head row tight">
          {parent && <Button look="quiet" icon={ChevronLeft} label={`Back to ${parent.title}`} onClick={onClose} />}
          <h2 class="grow clamped">{title}</h2>
          {tools}
          <Button look="quiet" icon={X} label="Close" onClick={() => dock.closeAll(inside.kept)} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
        <div class="dialog-body stack" tabIndex={0}>
          <DockContext.Provider value={inside}>{children}</DockContext.Provider>
        </div>
      </section>
    </span>
  );
}

/**
 * Open beside the stage for as long as it is rendered, so that play stays in sight. It replaces the panel that was
 * open, unless it is rendered inside that one or that one `stays`. It focuses its `[data-focus]`, if any.
 */
export function SidePanel(props: Props) {
  const around = useContext(DockContext);
  return around ? <Docked {...props} {...around} /> : <Dialog {...props} />;
}

function PanelOnTop(props: Props) {
  const dock = useContext(DockContext)?.dock;
  return dock ? (
    <Docked {...props} dock={dock} parents={dock.openPanels} kept={dock.stayingPanels} />
  ) : (
    <Dialog {...props} />
  );
}

/** A button that opens a side panel on top of the open one, which returns afterwards. For a short errand. */
export const PanelOnTopButton = (props: OpeningButtonProps) => <OpeningButton {...props} Frame={PanelOnTop} />;

/** A button that opens a side panel. */
export const PanelButton = (props: OpeningButtonProps) => <OpeningButton {...props} Frame={SidePanel} />;
