import { Globe } from "lucide";
import type { View } from "../../room/view";
import type { GameTable } from "../game";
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
  panels: [{ title: "The setting", icon: Globe, wide: true, Body: SettingEditor }],
} satisfies GameTable;
