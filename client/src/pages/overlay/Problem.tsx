import { useLayoutEffect, useState } from "preact/hooks";
import { useUntil } from "../../room/useRecent";

const SHOWN_MS = 5000;

/** Why the link shows nothing. It appears only while a person moves a pointer over the page, so never on a stream. */
export function Problem({ message }: { message: string }) {
  const [until, setUntil] = useState(0);
  useLayoutEffect(() => {
    const { title } = document;
    // Chromium also reports a pointer that lies still over a page when the page changes.
    const moved = ({ movementX, movementY }: MouseEvent) => (movementX || movementY) && setUntil(Date.now() + SHOWN_MS);
    document.title = message;
    addEventListener("mousemove", moved);
    return () => {
      document.title = title;
      removeEventListener("mousemove", moved);
    };
  }, [message]);
  return useUntil(until) ? <p class="rt-widget rt-problem">{message}</p> : null;
}
