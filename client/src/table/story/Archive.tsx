import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { useQuery, useView } from "../../room/hooks";
import { dateTime } from "../../ui/dateTime";
import { useRevisions } from "../feed/useRevisions";

const PAGE = 30;

/** The words on a card, scene or handout. Other things have only a name. */
function wording(document: unknown): string {
  return document instanceof Object && "text" in document ? String(document.text) : "";
}

export function Archive() {
  const view = useView();
  const [before, setBefore] = useState<number>();
  const kinds = ["archived", "archived_together"];
  const found = useQuery({ type: "feed.history", kinds, limit: PAGE, before }, useRevisions())?.entries;
  if (!found) return null;
  const away = found
    .filter((entry) => entry.kind === "archived" || entry.kind === "archived_together")
    .filter(({ struck }) => !struck);
  return (
    <div class="stack">
      {away.length === 0 && (
        <p class="empty">Nothing here. Retired cards, scenes and characters wait in this list, and can come back.</p>
      )}
      <ul class="divided-list">
        {away.reverse().map((entry) => (
          <li key={entry.id} class="row">
            <div class="grow">
              <h3 class="archived-name">{entry.kind === "archived" ? entry.name : entry.text}</h3>
              {entry.kind === "archived" && <p class="prose">{wording(entry.document)}</p>}
              <p class="hint">
                Put away by {view.seat(entry.by)?.name ?? "someone who has left"} · {dateTime(entry.at)}
              </p>
            </div>
            <CommandButton
              offer={view.offerOn("archive.restore", entry) ?? view.offerOn("archive.restore_all", entry)}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        {before && <Button onClick={() => setBefore(undefined)}>Newest</Button>}
        {found.length === PAGE && <Button onClick={() => setBefore(found[0]?.id)}>Earlier</Button>}
      </div>
    </div>
  );
}
