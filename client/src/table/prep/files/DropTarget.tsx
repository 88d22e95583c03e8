import { FileUp } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../../ui/Icon";
import { importDropped } from "./dropped";
import "./drop-target.css";

/** Takes files that the GM drops anywhere on the table. */
export function DropTarget() {
  const [over, setOver] = useState(false);
  useEffect(() => {
    // A picture that is dragged within the page counts as a file too.
    let fromInside = false;
    let depth = 0;
    const hasFiles = (event: DragEvent) => !fromInside && event.dataTransfer?.types.includes("Files");
    function count(event: DragEvent, by: number) {
      depth = hasFiles(event) ? Math.max(0, depth + by) : 0;
      setOver(depth > 0);
    }
    const listeners: Record<string, (event: DragEvent) => unknown> = {
      dragstart() {
        fromInside = true;
      },
      dragend() {
        fromInside = false;
      },
      dragenter: (event) => count(event, 1),
      dragleave: (event) => count(event, -1),
      dragover(event) {
        if (!hasFiles(event)) return;
        event.preventDefault();
        // The files may have come over the table before this had loaded.
        if (depth === 0) count(event, 1);
      },
      drop(event) {
        count(event, -depth);
        const ours = hasFiles(event);
        // A row that was dragged may have left the page, and then sends no dragend.
        fromInside = false;
        if (!ours || !event.dataTransfer) return;
        event.preventDefault();
        const dropped = [...event.dataTransfer.items].flatMap<File | FileSystemEntry>((item) => {
          const entry = item.webkitGetAsEntry();
          return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
        });
        if (dropped.length > 0) importDropped(dropped);
      },
    };
    const stop = new AbortController();
    for (const [type, listener] of Object.entries(listeners)) {
      addEventListener(type, listener as EventListener, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  if (!over) return null;
  return (
    <div class="drop-target">
      <div class="stack">
        <Icon of={FileUp} />
        <p class="serif">Drop to add to the binder</p>
        <p class="soft">Nobody sees a page until you show it.</p>
      </div>
    </div>
  );
}
