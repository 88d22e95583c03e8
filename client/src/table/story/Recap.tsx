import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Switch, toggled } from "../../controls/Fields";
import type { RecapMoment } from "../../protocol";
import { useQuery, useView } from "../../room/hooks";
import { recapOnShow } from "../../room/showing/recap";
import { useRevisions } from "../feed/useRevisions";
import "./story.css";

const TABLE_ONLY = "Table chat: the players see it, but the TV and the stream do not.";

/** On every seat's stage, for as long as the GM shows it. */
export function Recap() {
  const view = useView();
  const recap = recapOnShow(view);
  if (!recap) return null;
  return (
    <section class="recap stack loose" aria-label="Recap">
      <h2>
        <span class="eyebrow">Previously on</span> {recap.title}
      </h2>
      <ol class="recap-moments serif large-text">
        {recap.moments.map(({ entry, caption, text }, index) => (
          <li key={entry} style={{ animationDelay: `${index * 0.25}s` }}>
            {caption || text}
          </li>
        ))}
      </ol>
      <div class="recap-threads">
        {recap.threads.map(({ heading, titles }) => (
          <div key={heading}>
            <h3 class="eyebrow">{heading}</h3>
            {titles.map((title, index) => (
              <p key={index}>{title}</p>
            ))}
          </div>
        ))}
      </div>
      {view.gm && (
        <div>
          <CommandButton look="primary" offer={view.offer("recap.close")} />
        </div>
      )}
    </section>
  );
}

export function PrepareRecap({ close }: { close(): void }) {
  const found = useQuery({ type: "recap.moments", table_chat: true }, useRevisions());
  const [picked, setPicked] = useState<readonly number[]>();
  if (!found) return null;
  const { moments, earlier, most } = found;
  const entries = picked ?? moments.slice(-most).map(({ entry }) => entry);
  const list = (of: readonly RecapMoment[]) => (
    <ul class="divided-list">
      {of.map(({ entry, caption, text, table_only }) => (
        <li key={entry}>
          <Switch
            label={caption || text}
            hint={[caption && text, table_only && TABLE_ONLY].filter(Boolean).join(" · ")}
            on={entries.includes(entry)}
            onChange={() => setPicked(toggled(entries, entry))}
          />
        </li>
      ))}
    </ul>
  );
  return (
    <div class="stack">
      <p>
        Open the evening with last session's best moments, the open Conflicts and the facts bought. The table and the TV
        show them until you go on.
      </p>
      {moments.length === 0 && (
        <p class="empty">No moments yet. Star or caption lines in the feed, and they gather here.</p>
      )}
      {list(moments)}
      {earlier.length > 0 && (
        <>
          <h3 class="eyebrow">From the session before</h3>
          {list(earlier)}
        </>
      )}
      <div class="row end">
        {moments.length + earlier.length > most && (
          <span class="hint">
            {entries.length} chosen, of {most} at most
          </span>
        )}
        <CommandButton
          look="primary"
          command={{ type: "recap.open", entries, table_chat: true }}
          disabled={entries.length > most}
          onDone={close}
        >
          Show it to everyone
        </CommandButton>
      </div>
    </div>
  );
}
