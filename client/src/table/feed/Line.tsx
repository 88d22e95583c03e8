import { Ellipsis, Eye, EyeOff, Star } from "lucide";
import type { ComponentChildren, ComponentType } from "preact";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import type { Entry } from "../../protocol";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { classes } from "../../ui/classes";
import { dateTime } from "../../ui/dateTime";
import { Icon } from "../../ui/Icon";
import { seatColour } from "../../ui/people/Avatar";
import { CARD_KINDS } from "../../ui/stage/CardFace";
import { Formatted } from "../chat/Formatted";
import { Message } from "../chat/Message";
import { RollLine } from "../chat/RollLine";
import { useGame } from "../feature";
import { LineTools } from "./LineTools";

function Body({ entry, continues, tumbling }: Props) {
  const Own = useGame().entries?.[entry.kind] as ComponentType<{ entry: Entry }> | undefined;
  if (entry.removed && !entry.story && entry.kind !== "roll")
    return <p class="line-text line-note hint">{entry.text}</p>;
  if (entry.kind === "roll" && (entry.mode !== "game" || !Own))
    return <RollLine roll={entry} {...{ continues, tumbling }} />;
  if (Own) return <Own entry={entry} />;
  if (entry.kind === "chat" || entry.kind === "emote" || entry.kind === "speech" || entry.kind === "whisper") {
    return <Message message={entry} continues={continues} />;
  }
  if (entry.kind === "card") {
    return (
      <p class="line-text serif">
        <span class="line-card-kind">
          <Icon of={CARD_KINDS[entry.card_kind].icon} /> {CARD_KINDS[entry.card_kind].name},{" "}
          {entry.note || `brought in by ${entry.name}`}
        </span>{" "}
        {entry.title}
      </p>
    );
  }
  if (entry.kind === "session") return <h3 class="line-chapter row tight">Session {entry.number}</h3>;
  if (entry.kind === "challenge") {
    return (
      <h3 class="line-heading">
        <span class="line-card-kind">A challenge for {new Intl.ListFormat("en-GB").format(entry.names)}</span>{" "}
        {entry.title}
      </h3>
    );
  }
  if ("said" in entry) {
    return (
      <p class="line-text serif prose">
        <Formatted parts={[entry.text]} />
      </p>
    );
  }
  return <p class={classes("line-text", entry.story ? "serif prose" : "line-note hint")}>{entry.text}</p>;
}

/** Who sees an entry, where that is not the whole table. */
function audienceLabel(entry: Entry, view: View): string {
  const gm = view.all("seat").find((seat) => seat.gm)?.name ?? "";
  if (entry.kind === "roll" && entry.mode === "whisper" && entry.audience === "seats" && entry.seats.length > 1) {
    const targets = entry.seats.slice(1).map((id) => view.seat(id)?.name ?? "someone who left");
    return `Whisper to ${new Intl.ListFormat("en-GB").format(targets)}`;
  }
  if (entry.kind === "whisper") return `Whisper to ${entry.to_name}`;
  if (entry.audience === "seats") return entry.seats.length > 1 ? "Private" : "Only you see this";
  if (entry.audience !== "gm") return "";
  if (entry.kind === "roll" && entry.mode === "blind") return `Blind: only ${gm} sees it`;
  return "Secret";
}

interface Props {
  entry: Entry;
  continues?: boolean;
  tumbling?: boolean;
  visited?: boolean;
  class?: string;
  /** A control at the end of its text. */
  children?: ComponentChildren;
  /** Makes it a search result, which leads to its place in the feed. */
  onVisit?(): void;
}

export function Line({ entry, continues, tumbling, visited, onVisit, children, ...rest }: Props) {
  const view = useView();
  const { EntryActions } = useGame();
  const [open, setOpen] = useState(false);
  const secret = audienceLabel(entry, view);
  const hasTools = view.offerOn("moment.star", entry) || view.offerOn("chat.remove", entry) || entry.caption !== "";
  return (
    <li
      class={classes(
        `line line-${entry.kind}`,
        seatColour(
          view,
          (entry.kind === "roll" && entry.seat) || entry.by,
          "character" in entry ? entry.character : null,
        ),
        secret && "line-secret",
        continues && "line-continues",
        entry.struck && "line-struck",
        visited && "line-visited",
        rest.class,
      )}
    >
      {onVisit && (
        <Button look="bare" class="line-when" title="Show this in the feed" onClick={onVisit}>
          {dateTime(entry.at)}
        </Button>
      )}
      {secret && !continues && (
        <p class="line-secrecy">
          <Icon of={EyeOff} /> {secret}
        </p>
      )}
      <div class="line-body">
        {entry.struck && <span class="visually-hidden">Struck: </span>}
        <Body {...{ entry, continues, tumbling }} />
        {children}
      </div>
      {(entry.starred || entry.caption) && (
        <p class="line-caption serif">
          {entry.starred && (
            <span role="img" aria-label="Starred">
              <Icon of={Star} />
            </span>
          )}
          {entry.caption}
        </p>
      )}
      <div class="line-actions row">
        <CommandButton offer={view.offerOn("chat.reveal", entry)} icon={Eye} />
        {EntryActions && <EntryActions entry={entry} />}
      </div>
      {hasTools && (
        <button
          type="button"
          class="line-more"
          aria-label="Star, caption and more"
          onPointerEnter={({ currentTarget }) => currentTarget.setAttribute("title", dateTime(entry.at))}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Icon of={Ellipsis} />
        </button>
      )}
      {open && hasTools && <LineTools entry={entry} when={dateTime(entry.at)} close={() => setOpen(false)} />}
    </li>
  );
}
