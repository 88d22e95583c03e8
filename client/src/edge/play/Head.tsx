import { PlayControls } from "../../play/controls";
import { LEAST_SHOWN_MS, useBeat } from "../../play/motion";
import { shortened } from "../../play/play";
import type { Challenge, Conclusion, Narration } from "../../protocol";
import { useSettled, useView } from "../../room/hooks";
import { useRecent } from "../../room/useRecent";
import { useStage } from "../../stage/context";
import { classes } from "../../ui/classes";
import { Dice } from "../../ui/dice/Die";
import { Emphasis } from "../../ui/Emphasis";
import { HandAvatar, Steps } from "../challenge/hands";
import { handsOf, hintFor, nameOf, narrations } from "../challenge/state";
import { ToldDice } from "../challenge/telling";

const MOST_LETTERS = 70;
const MOST_SAID = 160;

/** The words of a telling, on a stage that has no room for subtitles. */
function Words({ said }: { said: string }) {
  if (!useStage().short || !said) return null;
  return (
    <blockquote class="edge-said serif">
      <Emphasis text={shortened(said, MOST_SAID)} />
    </blockquote>
  );
}

/** The die that was just spent, and what it stands for. */
function Told({ told }: { told: Narration }) {
  return (
    <div class={classes("edge-cue edge-told", useBeat(told.id) && "play-beat")}>
      <Dice dice={told.dice} most={3} />
      <div class="serif">
        {told.dice.length > 3
          ? `${told.name} tells ${told.dice.length} dice`
          : `${told.name} tells ${shortened(told.told_as, MOST_LETTERS)}`}
        <Words said={told.said} />
      </div>
    </div>
  );
}

/** The latest veto, until the next die is told, but always long enough to be read. */
function useVeto(challenge: Challenge, latest: Narration | undefined) {
  const view = useView();
  const vetoes = challenge.hands.reduce<Challenge["hands"][number]["vetoed"]>(
    (all, hand) => all.concat(hand.vetoed),
    [],
  );
  const revision = view
    .ofKind("revision")
    .filter(({ change, revises }) => change === "struck" && vetoes.some(({ entry }) => entry === revises))
    .pop();
  const recent = useRecent(revision?.id, LEAST_SHOWN_MS);
  const told = view.ofKind("narration").find(({ id }) => id === revision?.revises);
  if (!revision || !told || !(recent || revision.id > (latest?.id ?? 0))) return undefined;
  const character = vetoes.find(({ entry }) => entry === told.id)?.character;
  const by = view.find("character_glimpse", character) ?? view.find("character", character);
  return { id: revision.id, told, by: by?.name ?? told.target };
}

function Veto({ id, told, by }: { id: number; told: Narration; by: string }) {
  const beat = useBeat(id);
  return (
    <div class={classes("edge-cue edge-vetoed", beat && "play-beat")}>
      <Dice dice={told.dice.map((die) => ({ ...die, mark: "dropped" }))} />
      <b class="play-stamp serif">Vetoed</b>
      <p class="serif play-afterwards">
        {by} refuses the 6 that {told.name} told
      </p>
      {beat && <span class="play-light" />}
    </div>
  );
}

function Cue({ challenge }: { challenge: Challenge }) {
  const { phase } = challenge;
  const told = narrations(useSettled(), challenge.id).pop();
  const veto = useVeto(challenge, told);
  const latest = veto ? <Veto key={veto.id} {...veto} /> : told && <Told key={told.id} told={told} />;
  if (phase.name === "concluding") {
    return (
      <>
        {latest}
        <div class="edge-last-word">
          <p class="eyebrow">The last word</p>
          <h3>{nameOf(challenge, phase.hand)}</h3>
          {told ? <ToldDice challenge={challenge.id} /> : <p class="soft">The dice have nothing to say.</p>}
        </div>
      </>
    );
  }
  if (phase.name === "narrating" && latest) return latest;
  return (
    <>
      <p class={classes("edge-hint", phase.name === "rolling" && "play-optional")}>{hintFor(challenge)}</p>
      {phase.name === "choosing" && (
        <div class="edge-orders">
          {phase.orders.map(({ goes, order, concludes }) => (
            <p key={goes}>
              <b class="serif">{goes === "first" ? "Go first" : "Go last"}</b>
              <span class="edge-order-faces play-optional">
                {handsOf(challenge, order).map((hand) => (
                  <HandAvatar key={hand.id} hand={hand} />
                ))}
              </span>
              <span class="serif soft">{nameOf(challenge, concludes)} concludes</span>
            </p>
          ))}
        </div>
      )}
    </>
  );
}

/** What is at stake, the step that the challenge is at, and what is happening in it. */
export function ChallengeHead({ challenge }: { challenge: Challenge }) {
  return (
    <>
      <div class="edge-heading">
        <h2 class="play-title">{shortened(challenge.title, MOST_LETTERS)}</h2>
        <Steps challenge={challenge} />
      </div>
      <Cue challenge={challenge} />
      <PlayControls of={challenge} name="the challenge" />
    </>
  );
}

export function Ending({ conclusion }: { conclusion: Conclusion }) {
  return (
    <div class={classes("edge-last-word edge-ending", useBeat(conclusion.id) && "play-beat")}>
      <p class="eyebrow">And so it ends</p>
      <h2 class="play-stamp">{shortened(conclusion.title, MOST_LETTERS)}</h2>
      <Words said={conclusion.said} />
      <ToldDice challenge={conclusion.challenge} />
    </div>
  );
}
