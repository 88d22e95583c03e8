import { ChevronRight, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import type { Entry } from "../../protocol";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { Icon } from "../../ui/Icon";
import { CARD_KINDS } from "../../ui/stage/CardFace";
import { openDocument, showFeed, showStage } from "./navigation";
import type { Frame } from "./useFrame";

interface ArrivalNotice {
  kind: string;
  words: string;
  open(): void;
}

function noticeFor(entry: Entry): ArrivalNotice | undefined {
  if (entry.kind === "art") return { kind: "Art", words: entry.text, open: showFeed };
  if (entry.kind === "scene") return { kind: "A new scene", words: entry.title, open: showStage };
  if (entry.kind !== "card") return undefined;
  return { kind: CARD_KINDS[entry.card_kind].name, words: entry.title, open: () => openDocument(entry.card) };
}

/** Whether an entry is someone else's, and what it tells of is still so. */
function isCurrent(view: View, entry: Entry): boolean {
  if (entry.by === view.you.seat || entry.struck || entry.removed || entry.revises !== null) return false;
  if (entry.kind === "card") return Boolean(view.find("card", entry.card));
  return entry.kind !== "scene" || Boolean(view.find("scene", entry.scene)?.live);
}

/** The newest entry that the viewer has had no chance to see. Cards and Arts are read in the feed, scenes on the stage. */
function useUnseen({ feedInSight, stageInSight }: Frame): [ArrivalNotice | undefined, dismiss: () => void] {
  const view = useView();
  const seen = useRef({ stage: view.newest, feed: view.newest }).current;
  const [dismissed, setDismissed] = useState<readonly number[]>([]);
  if (stageInSight) seen.stage = view.newest;
  if (feedInSight) seen.feed = view.newest;
  // Dice need the room, so a roll ends the notices from before it.
  const rolled = stageInSight ? (view.ofKind("roll").at(-1)?.id ?? 0) : 0;
  const entry = view.entries.findLast(
    (each) =>
      each.id > Math.max(rolled, each.kind === "scene" ? seen.stage : seen.feed) &&
      !dismissed.includes(each.id) &&
      isCurrent(view, each) &&
      noticeFor(each),
  );
  return [entry && noticeFor(entry), () => entry && setDismissed([...dismissed.slice(-20), entry.id])];
}

/** One line that tells of what has come to a part of the table that is out of sight, and leads there. */
export function Arrival({ frame }: { frame: Frame }) {
  const view = useView();
  const [unseen, dismiss] = useUnseen(frame);
  const recap = view.find("recap");
  const recapSeen = useRef(false);
  recapSeen.current = Boolean(recap) && (recapSeen.current || frame.stageInSight);

  // Whoever rolls from a sheet or under the feed is taken to their dice.
  const ownRoll = view.ofKind("roll").findLast(({ by, mode }) => by === view.you.seat && mode === "game")?.id;
  const shownRoll = useRef(ownRoll);
  useEffect(() => {
    if (ownRoll && ownRoll > (shownRoll.current ?? 0)) showStage();
    shownRoll.current = ownRoll;
  }, [ownRoll]);

  const moveHidden = frame.phone && frame.docked;
  const urgent = moveHidden && view.offers.find((offer) => offer.urgent);
  const knock = moveHidden && view.all("knock")[0];
  const waiting =
    (knock && { kind: "At the door", words: knock.name }) ||
    (recap && !recapSeen.current && { kind: "Previously on", words: recap.title });
  const notice =
    (waiting && { ...waiting, open: showStage }) ||
    unseen ||
    (urgent && { kind: "Your move", words: urgent.label, open: showStage });
  if (!notice) return null;
  function open() {
    if (notice === unseen) dismiss();
    if (notice) notice.open();
  }
  return (
    <div class="arrival row tight" role="status" key={notice.words}>
      <Button look="bare" class="row tight grow" onClick={open}>
        <span class="eyebrow">{notice.kind}</span>
        <span class="serif one-line grow">{notice.words}</span>
        {notice !== unseen && <Icon of={ChevronRight} />}
      </Button>
      {notice === unseen && <Button look="quiet" icon={X} label="Dismiss" onClick={dismiss} />}
    </div>
  );
}
