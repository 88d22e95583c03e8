import { useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./Button";

interface Props extends Omit<ButtonProps, "onClick"> {
  accept: string;
  onFile(file: File): void;
}

/** A button that asks for a file. */
export function FileButton({ accept, onFile, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function chosen({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const file = currentTarget.files?.[0];
    // Otherwise choosing the same file again would fire no change event.
    currentTarget.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden accept={accept} onChange={chosen} />
    </>
  );
}
