import { Check, Copy } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";

/** A URL with a Copy button. A `masked` one is hidden, so that a stream's viewers cannot read it. */
export function Link({ label, url, masked }: { label: string; url: string; masked?: boolean }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  function copy() {
    // The asynchronous clipboard is missing on plain http, where this way still works.
    const fill = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", url);
      event.preventDefault();
    };
    input.current?.select();
    document.addEventListener("copy", fill);
    setCopied(document.execCommand("copy") ? url : "");
    document.removeEventListener("copy", fill);
  }
  return (
    <div class="row tight">
      <input
        ref={input}
        class="input"
        readOnly
        aria-label={label}
        value={masked ? "Hidden while on air" : url}
        onFocus={(event) => event.currentTarget.select()}
        onBlur={() => setCopied("")}
      />
      <Button look="primary" icon={copied === url ? Check : Copy} onClick={copy}>
        <span aria-live="polite">{copied === url ? "Copied" : "Copy"}</span>
      </Button>
    </div>
  );
}
