import { X } from "lucide";
import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "../ui/classes";
import { Button, type ButtonProps } from "./Button";
import { DockContext } from "./dock";

/** Controls that every dialog shows in its header, such as the X-card. */
export const DialogToolsContext = createContext<ComponentChildren>(null);

export interface FrameProps {
  title: string;
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/**
 * For a question that must be answered now; all else opens in a `SidePanel`. Modal for as long as it is rendered, and
 * on a phone a sheet from the bottom. It focuses its `[data-focus]`, if any.
 */
export function Dialog({ title, wide, onClose, children }: FrameProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const tools = useContext(DialogToolsContext);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-focus]")?.focus();
    // Closing, unlike removing, gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={classes("dialog", wide && "wide")}
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-head row tight">
        <h2 class="grow">{title}</h2>
        {/* Close comes first, so that it has the focus when the dialog opens, and not the X-card. */}
        <Button look="quiet" class="dialog-close" icon={X} label="Close" onClick={onClose} />
        {tools}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard */}
      <div class="dialog-body stack" tabIndex={0}>
        <DockContext.Provider value={null}>{children}</DockContext.Provider>
      </div>
    </dialog>
  );
}

export interface OpeningButtonProps extends Omit<ButtonProps, "onClick"> {
  /** The title of what it opens. */
  opens: string;
  wide?: boolean;
  body(close: () => void): ComponentChildren;
}

/** A button that opens `body` in a `Frame`: a dialog or a side panel. */
export function OpeningButton(props: OpeningButtonProps & { Frame: ComponentType<FrameProps> }) {
  const { Frame, opens, wide, body, ...button } = props;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && (
        <Frame title={opens} wide={wide} onClose={close}>
          {body(close)}
        </Frame>
      )}
    </>
  );
}

export const DialogButton = (props: OpeningButtonProps) => <OpeningButton {...props} Frame={Dialog} />;
