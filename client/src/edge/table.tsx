import { Globe } from "lucide";
import type { View } from "../../room/view";
import type { DraftOf, GameTable } from "../game";
import { handsOf } from "./challenge";
import { EntryActions, Told } from "./feed";
import { HouseRules } from "./HouseRules";
import { HowToPlay } from "./HowToPlay";
import { Inbox } from "./Inbox";
import { Move } from "./Move";
import { ConflictActions } from "./moves/Opening";
import { Party } from "./Party";
import { SettingEditor } from "./Setting";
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
  panels: [{ title: "The setting", icon: Globe, wide: true, Body: SettingEditor }],
} satisfies GameTable;
