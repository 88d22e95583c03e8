import { Globe } from "lucide";
import type { DraftOf, GameTable } from "../games/game";
import type { View } from "../room/view";
import { Inbox } from "./challenge/Inbox";
import { Move } from "./challenge/Move";
import { ConflictActions } from "./challenge/moves/Opening";
import { handsOf } from "./challenge/state";
import { Party } from "./characters/Party";
import { SettingEditor } from "./characters/Setting";
import { EntryActions, Told } from "./feed";
import { HouseRules } from "./HouseRules";
import { HowToPlay } from "./HowToPlay";
import { Stage } from "./Stage";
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
  Stage,
  Move,
  Party,
  Inbox,
  HouseRules,
  HowToPlay,
  CardActions: ConflictActions,
  entries: { narration: Told, conclusion: Told },
  EntryActions,
  waitingFor,
  draftOf,
  panels: [
    {
      place: "Binder",
      title: "The setting",
      hint: "Where the story happens",
      icon: Globe,
      wide: true,
      Body: SettingEditor,
    },
  ],
} satisfies GameTable;
