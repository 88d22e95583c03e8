import { Globe, UserRound } from "lucide";
import { lazy } from "../controls/lazy";
import type { DraftOf, GameTable } from "../games/game";
import type { View } from "../room/view";
import { controls } from "./challenge/controls";
import { Inbox } from "./challenge/Inbox";
import { Move } from "./challenge/Move";
import { ConflictActions } from "./challenge/moves/Opening";
import { handsOf } from "./challenge/state";
import { Telling } from "./challenge/telling";
import { needsCharacter, needsSetting } from "./characters/characters";
import { EntryActions } from "./feed";
import tv from "./tv";
import "./table.css";

function waitingFor(view: View): string[] {
  const challenge = view.find("challenge");
  return challenge ? handsOf(challenge, challenge.waiting_for).map(({ seat }) => seat) : [];
}

const draftOf: DraftOf = ({ command, fields: { hand, challenge, text = "", card_kind, card_title = "" } }) => {
  if (command === "die.spend") return [`edge-narration:${hand}`, text];
  if (command !== "challenge.conclude") return undefined;
  return [`edge-conclusion:${challenge}`, { text, kind: card_title && card_kind, title: card_title }];
};

export default {
  play: { ...tv, controls },
  setup: [
    {
      name: "character",
      needed: needsCharacter,
      Body: lazy(async () => (await import("./characters/NewCharacter")).FirstCharacter),
    },
    {
      name: "setting",
      needed: (view, playing) => !playing && needsSetting(view),
      Body: lazy(async () => (await import("./characters/Setting")).Setting),
    },
  ],
  Move,
  Party: lazy(async () => (await import("./characters/Party")).Party),
  Inbox,
  HouseRules: lazy(async () => (await import("./HouseRules")).HouseRules),
  HowToPlay: lazy(async () => (await import("./HowToPlay")).HowToPlay),
  CardActions: ConflictActions,
  entries: { narration: Telling, conclusion: Telling },
  EntryActions,
  waitingFor,
  draftOf,
  cues: [{ label: "Challenge", word: "challenge", example: "What is at stake" }],
  panels: [
    {
      place: "Binder",
      title: "The setting",
      hint: "Where the story happens",
      icon: Globe,
      wide: true,
      Body: lazy(async () => (await import("./characters/Setting")).SettingEditor),
    },
  ],
  documents: {
    character: {
      noun: "Character",
      icon: UserRound,
      Body: lazy(async () => (await import("./characters/Party")).CharacterPanel),
    },
  },
} satisfies GameTable;
