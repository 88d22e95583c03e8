import { LEAST_SHOWN_MS } from "../../play/motion";
import type { Play } from "../../play/play";
import type { Challenge } from "../../protocol";
import { useView } from "../../room/hooks";
import { useElapsed } from "../../room/useElapsed";
import { useRecent } from "../../room/useRecent";
import type { View } from "../../room/view";
import { liveScene } from "../../ui/stage/Scene";
import { diceOnShow } from "../challenge/hands";
import { freshConclusion, handsInOrder, isAwaited, narrations } from "../challenge/state";
import { useChallenge } from "../challenge/useChallenge";
import { attributesOf, TagDice } from "../characters/attributes";
import { actionOf, HandRow } from "./HandRow";
import { ChallengeHead, Ending } from "./Head";
import "./challenge.css";

const ENDING_SECONDS = 60;
const RESULT_WIDTH = 12;

/** `justRolled` keeps every die in sight, though the order may be fixed already. */
function challengePlay(view: View, challenge: Challenge, justRolled: boolean): Play {
  const { phase, waiting_for } = challenge;
  const told = narrations(view, challenge.id).pop();
  const hands = phase.name === "concluding" && (told || !justRolled) ? [] : handsInOrder(challenge);
  const oneSpeaks = "hand" in phase && waiting_for.length === 1;
  return {
    label: "The challenge",
    phase: phase.name,
    head: <ChallengeHead challenge={challenge} />,
    rows: hands.map((hand) => ({
      key: hand.id,
      content: <HandRow challenge={challenge} hand={hand} />,
      dice: (justRolled ? hand.dice : diceOnShow(challenge, hand)).length,
      letters: Math.max(hand.name.length, actionOf(view, challenge, hand).length),
      urgent: oneSpeaks ? isAwaited(challenge, hand) : hand.seat === view.you.seat,
      news: Math.max(hand.roll ?? 0, told?.id ?? 0),
    })),
    resultWidth: RESULT_WIDTH,
  };
}

/** Between challenges, a screen with nothing else to show has the setting. Seats have its editor. */
function settingPlay(view: View): Play | undefined {
  const attributes = attributesOf(view.one("edge_setting"));
  if (view.you.seat || liveScene(view) || !attributes.some(({ phrase }) => phrase)) return undefined;
  const tips = view.one("tips").dice;
  const head = (
    <ul class="edge-setting-phrases">
      {attributes.map((attribute) => (
        <li key={attribute.name}>
          <span class="eyebrow">{attribute.name}</span>
          <span class={attribute.phrase ? "serif" : "soft"}>{attribute.phrase || "Not worded yet"}</span>
        </li>
      ))}
      {tips > 0 && (
        <li>
          <span class="eyebrow">Tips</span>
          <TagDice count={tips} />
        </li>
      )}
    </ul>
  );
  const phase = String(attributes.map(({ phrase }) => phrase.length));
  return { label: "The setting", phase, head, rows: [], resultWidth: RESULT_WIDTH, idle: true };
}

export function usePlay(): Play | undefined {
  const view = useView();
  const challenge = useChallenge();
  const justRolled = useRecent(Math.max(0, ...(challenge?.hands ?? []).map(({ roll }) => roll ?? 0)), LEAST_SHOWN_MS);
  const conclusion = freshConclusion(view);
  // It times out, since a table that plays aloud may add no further entry.
  const expired = useElapsed(conclusion?.id ?? 0, ENDING_SECONDS);
  if (challenge) return challengePlay(view, challenge, justRolled);
  if (!conclusion || expired) return settingPlay(view);
  return {
    label: "The conclusion",
    phase: "ended",
    head: <Ending conclusion={conclusion} />,
    rows: [],
    resultWidth: RESULT_WIDTH,
  };
}
