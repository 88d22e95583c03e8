import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import type { Sheet } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { dateTime } from "../../ui/dateTime";

const PAGE = 50;

/** The newest changes before an entry, and a way to those before them. */
export function History({ sheet, before }: { sheet: Sheet; before?: number }) {
  const view = useView();
  const [more, setMore] = useState(false);
  const asked = { type: "character.history", character: sheet.id, before, limit: PAGE } as const;
  const entries = useQuery(asked, before ?? sheet)?.entries;
  if (!entries) return null;
  if (!entries.length) return before ? null : <p class="empty">Changes to this sheet will be listed here.</p>;
  return (
    <>
      <ol class="sp-history">
        {entries.toReversed().map((entry) => (
          <li key={entry.id}>
            <p class="hint">{[dateTime(entry.at), view.seat(entry.by)?.name].filter(Boolean).join(" · ")}</p>
            <p>{entry.text}</p>
            {entry.kind === "notice" &&
              entry.details.map((line, at) => (
                <p key={at} class="soft">
                  {line}
                </p>
              ))}
          </li>
        ))}
      </ol>
      {entries.length === PAGE &&
        (more ? (
          <History sheet={sheet} before={entries[0]?.id} />
        ) : (
          <Button onClick={() => setMore(true)}>Earlier</Button>
        ))}
    </>
  );
}
