import { Drama, UserRoundPlus } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { useDraft } from "../../controls/useDraft";
import type { Challenge, Hand } from "../../protocol";
import { useSettled, useView } from "../../room/hooks";
import { needsCharacter, ownCharacters } from "../characters/characters";
import { HandAvatar } from "./hands";
import { Cancelling } from "./moves/Cancelling";
import { ClaimTag } from "./moves/ClaimTag";
import { Concluding } from "./moves/Concluding";
import { Joining } from "./moves/Joining";
import { Narrating } from "./moves/Narrating";
import { Opening } from "./moves/Opening";
import { Choosing, TieBreaking } from "./moves/Ranking";
import { Rolling } from "./moves/Rolling";
import { UnsentConclusion } from "./moves/Unsent";
import { Vetoes } from "./moves/Vetoes";
import { handsOf } from "./state";
import "./moves/moves.css";

const NewCharacterButton = lazy(async () => (await import("../characters/NewCharacter")).NewCharacterButton);

/** For each phase: the component that plays it, and the command whose offer shows who may. */
const MOVES = {
  rolling: [Rolling, "hand.sit_out"],
  cancelling: [Cancelling, "hand.lock"],
  tied: [TieBreaking, "tie.break"],
  choosing: [Choosing, "order.choose"],
  narrating: [Narrating, "die.spend"],
  concluding: [Concluding, "challenge.conclude"],
} as const;
const MOST_NAMED = 4;

/** Shown only to a seat with one character. Other seats claim Tags in the list of characters. */
function OwnTag() {
  const [own, another] = ownCharacters(useView());
  return another ? null : <ClaimTag character={own} />;
}

function BetweenChallenges() {
  const view = useView();
  const proposal = view.find("proposal");
  return (
    <div class="row edge-move">
      {proposal && (
        <p class="edge-note">
          {view.seat(proposal.seat)?.name} proposes <b class="serif">{proposal.title}</b>
        </p>
      )}
      {view.gm && !proposal && (
        <p class="edge-note soft">
          {view.offer("challenge.open")
            ? "Tell the story, until the characters meet trouble."
            : "A challenge can begin once there is a character."}
        </p>
      )}
      <Opening title={proposal?.title} />
      <CommandButton offer={view.offer("proposal.drop")} look="quiet" />
      <OwnTag />
    </div>
  );
}

function DuringChallenge({ challenge }: { challenge: Challenge }) {
  const view = useView();
  const phase = challenge.phase.name;
  const [Playing, command] = MOVES[phase];
  const tumbling = useSettled().find("challenge")?.phase.name === "rolling" && phase !== "rolling";
  const [picked, setPicked] = useState("");
  const [standingIn, setStandingIn] = useDraft("edge-standing-in", false);
  const awaited = handsOf(challenge, challenge.waiting_for);
  const isMine = (hand: Hand) => hand.seat === view.you.seat;
  // Where several hands move at once, the offer names those that this seat may play.
  const allowed = awaited.filter(({ id }) => view.offer(command, awaited.length > 1 ? { hand: id } : {}));
  const others = allowed.filter((hand) => !isMine(hand));
  const playable = [...allowed.filter(isMine), ...(standingIn ? others : [])];
  const hand = playable.find(({ id }) => id === picked) ?? playable[0];
  const standIn = others.length > 0 && (
    <Button look="quiet" icon={Drama} pressed={standingIn} onClick={() => setStandingIn(!standingIn)}>
      Play for others
    </Button>
  );
  const several = hand && (playable.length > 1 || !isMine(hand));
  const aside = (
    <>
      {!several && standIn}
      <CommandButton offer={view.offer("challenge.lock")} look="quiet" />
      {!view.gm && <Joining />}
    </>
  );
  const names = awaited.length > MOST_NAMED ? `${awaited.length} hands` : awaited.map(({ name }) => name).join(", ");
  if (tumbling) return <p class="edge-note soft">The dice are falling…</p>;
  return (
    <div class="stack edge-move">
      <Vetoes challenge={challenge} standingIn={standingIn} />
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
          <CommandButton offer={view.offer("hand.skip")} look="quiet" />
          <OwnTag />
        </div>
      )}
    </div>
  );
}

export function Move() {
  const view = useView();
  const challenge = view.find("challenge");
  if (needsCharacter(view)) {
    return (
      <NewCharacterButton look="primary" class="choose-character" icon={UserRoundPlus} opens="Your character">
        Choose a character
      </NewCharacterButton>
    );
  }
  return (
    <>
      <UnsentConclusion />
      {challenge ? <DuringChallenge challenge={challenge} /> : <BetweenChallenges />}
    </>
  );
}
