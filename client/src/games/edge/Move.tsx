import { Ban, Drama, Sparkle, UserRoundPlus } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { useDraft } from "../../controls/useDraft";
import type { Challenge, Hand } from "../../protocol";
import { useSettled, useView } from "../../room/hooks";
import { TagDice } from "./attributes";
import { Casting } from "./Casting";
import { awaited, narrations, uncast } from "./challenge";
import { characterOf, charactersIn } from "./characters";
import { Concluding } from "./moves/Concluding";
import { Narrating } from "./moves/Narrating";
import { Opening } from "./moves/Opening";
import { Cancelling, Choosing, TieBreaking } from "./moves/Ordering";
import { Rolling } from "./moves/Rolling";

import { HandAvatar } from "./pieces";
import { Joining } from "./Stage";
import "./moves/moves.css";

const MOVES = {
  rolling: Rolling,
  cancelling: Cancelling,
  tied: TieBreaking,
  choosing: Choosing,
  narrating: Narrating,
  concluding: Concluding,
};
/** An older narration is still vetoed from the feed. */
const RECENT = 3;
const MOST_NAMED = 4;

/** With one character there is no doubt whose Tag is meant. Those with more use the list of characters. */
function OwnTag() {
  const view = useView();
  const [own, another] = charactersIn(view).filter(({ seat }) => seat === view.you.seat);
  if (!own || another) return null;
  const about = { character: own.id };
  return (
    <Do offer={view.offer("tag.claim", about)} fields={about} icon={Sparkle} title={`I played it: ${own.tag}`}>
      {own.tag_claims ? "Tag asked" : "My Tag"}
      <TagDice count={own.tag_dice} />
    </Do>
  );
}

function Newcomer() {
  return (
    <Opener look="primary" icon={UserRoundPlus} wide opens="Your character" body={(close) => <Casting close={close} />}>
      Choose a character
    </Opener>
  );
}

function Between({ proposal }: { proposal?: Challenge }) {
  const view = useView();
  const characters = charactersIn(view);
  const proposer = proposal?.phase.name === "proposed" && view.seat(proposal.phase.seat);
  return (
    <div class="row edge-move">
      {proposer && (
        <p class="edge-note">
          {proposer.name} proposes <b class="serif">{proposal.title}</b>
        </p>
      )}
      {view.gm && characters.length === 0 && (
        <p class="edge-note soft">A challenge can begin once there is a character.</p>
      )}
      <Opening title={proposal?.title} />
      <Do offer={view.offer("challenge.abandon")} look="quiet" />
      <OwnTag />
    </div>
  );
}

function Vetoes({ challenge }: { challenge: Challenge }) {
  const view = useView();
  const mine = challenge.vetoable.filter(({ character }) => characterOf(view, character)?.seat === view.you.seat);
  const recent = narrations(view, challenge.id).slice(-RECENT);
  const told = recent.findLast(({ id }) => mine.some(({ entry }) => entry === id));
  if (!told) return null;
  return (
    <div class="row tight edge-veto">
      <p class="grow hint clamped">{told.text}</p>
      <Do offer={view.offer("narration.veto")} fields={{ entry: told.id }} icon={Ban} look="danger" />
    </div>
  );
}

function During({ challenge, phase }: { challenge: Challenge; phase: keyof typeof MOVES }) {
  const view = useView();
  const tumbling = useSettled().find("challenge")?.phase.name === "rolling" && phase !== "rolling";
  const [picked, setPicked] = useState("");
  const [standingIn, setStandingIn] = useDraft("edge-standing-in", false);
  const waited = awaited(challenge);
  const isMine = (hand: Hand) => hand.seat === view.you.seat;
  const playable = [...waited.filter(isMine), ...waited.filter((hand) => view.gm && standingIn && !isMine(hand))];
  const hand = playable.find(({ id }) => id === picked) ?? playable[0];
  const Playing = MOVES[phase];
  const standIn = view.gm && !waited.every(isMine) && (
    <Button look="quiet" icon={Drama} pressed={standingIn} onClick={() => setStandingIn(!standingIn)}>
      Play for others
    </Button>
  );
  const several = hand && (playable.length > 1 || !isMine(hand));
  const aside = (
    <>
      {!several && standIn}
      <Do offer={view.offer("challenge.lock")} look="quiet" />
      {!view.gm && <Joining />}
    </>
  );
  const names = waited.length > MOST_NAMED ? `${waited.length} hands` : waited.map(({ name }) => name).join(", ");
  if (tumbling) return <p class="edge-note soft">The dice are falling…</p>;
  return (
    <div class="stack edge-move">
      <Vetoes challenge={challenge} />
      {several && (
        <div class="row edge-players">
          {playable.map((each) => (
            <Button key={each.id} class="with-avatar" pressed={each === hand} onClick={() => setPicked(each.id)}>
              <HandAvatar hand={each} /> <span class="one-line">{each.name}</span>
            </Button>
          ))}
          {standIn}
        </div>
      )}
      {hand ? (
        <Playing key={hand.id} challenge={challenge} hand={hand} aside={aside} />
      ) : (
        <div class="row">
          <p class="edge-note soft clamped">Waiting for {names}</p>
          {aside}
          <Do offer={view.offer("hand.skip")} look="quiet" />
          <OwnTag />
        </div>
      )}
    </div>
  );
}

export function Move() {
  const view = useView();
  const challenge = view.find("challenge");
  if (uncast(view)) return <Newcomer />;
  if (!challenge || challenge.phase.name === "proposed") return <Between proposal={challenge} />;
  return <During challenge={challenge} phase={challenge.phase.name} />;
}
