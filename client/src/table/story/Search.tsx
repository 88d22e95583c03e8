import { Star, X } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Text } from "../../controls/Fields";
import { useAction } from "../../controls/useAction";
import { useQuery } from "../../room/hooks";
import { Line } from "../feed/Line";
import { useRevisions } from "../feed/useRevisions";
import { FoundPage, useFoundPages } from "./FoundPages";

const PAGE = 30;
const PAUSE_MS = 250;

export function Search({ onVisit, onClose }: { onVisit(id: number): Promise<void>; onClose(): void }) {
  const head = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState<{ text: string; marked: boolean; before?: number }>({ text: "", marked: false });
  const { run, refusal } = useAction();
  useLayoutEffect(() => head.current?.querySelector("input")?.focus(), []);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(({ marked }) => ({ text: typed.trim(), marked })), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const { text, marked } = search;
  const query = text || marked ? ({ type: "feed.search", limit: PAGE, ...search } as const) : null;
  const found = useQuery(query, useRevisions())?.entries;
  const pages = useFoundPages(marked || search.before ? "" : text);
  return (
    <>
      <div class="feed-head searching row tight" ref={head}>
        <Text grow label="Words to find" bare placeholder="Words to find" value={typed} onInput={setTyped} />
        <Button
          icon={Star}
          label="Only starred and captioned"
          pressed={marked}
          onClick={() => setSearch({ text, marked: !marked })}
        />
        <Button look="quiet" icon={X} label="Close the search" onClick={onClose} />
      </div>
      <section class="search-results" aria-label="Matches, newest first" key={search.before}>
        {refusal}
        {pages.map((page) => (
          <FoundPage key={page.id} page={page} />
        ))}
        {!found?.length && !pages.length && (
          <p class="empty" role="status">
            {found
              ? "Nothing that you can see matches."
              : "Search the whole campaign, or list its starred moments. Put a phrase in quotes."}
          </p>
        )}
        <ol class="lines">
          {[...(found ?? [])].reverse().map((entry) => (
            <Line key={entry.id} entry={entry} onVisit={() => run(() => onVisit(entry.id))} />
          ))}
        </ol>
        <div class="row">
          {search.before && <Button onClick={() => setSearch({ text, marked })}>Newest matches</Button>}
          {found?.length === PAGE && (
            <Button onClick={() => setSearch({ ...search, before: found[0]?.id })}>Earlier matches</Button>
          )}
        </div>
      </section>
    </>
  );
}
