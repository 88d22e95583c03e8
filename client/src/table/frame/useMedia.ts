import { useEffect, useState } from "preact/hooks";

/** Where the stage, the feed and the side panel take turns. `table.css` has the same width. */
export const PHONE = "(max-width: 60rem)";

/** Whether a media query matches. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    const update = () => setMatches(list.matches);
    update();
    list.addEventListener("change", update);
    return () => list.removeEventListener("change", update);
  }, [query]);
  return matches;
}
