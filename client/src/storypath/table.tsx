import { ChartColumn } from "lucide";
import type { View } from "../../room/view";
import type { DraftOf, GameTable } from "../game";
import { HouseRules } from "./HouseRules";
import { HowToPlay } from "./HowToPlay";
import { Inbox } from "./Inbox";
import { withKit } from "./kit";
import { LedgerLine, OutcomeActions, OutcomeLine } from "./lines";
import { MomentumPanel } from "./MomentumPanel";
import { Move } from "./Move";
import { OddsTool } from "./OddsTool";
import { Party } from "./Party";
import { seatOf } from "./plays";
import { Stage } from "./Stage";

import "./table.css";
import "./odds.css";
import "./terms/terms.css";
import "./sheet/sheet.css";

function waitingFor(view: View): string[] {
  const actions = view.all("action").filter(({ phase }) => phase !== "waiting");
  const asked = view.all("momentum_request").length > 0 || actions.some(({ suggestion }) => suggestion);
  const guide = view.all("seat").filter(({ gm }) => gm && asked);
  return [...actions.flatMap((action) => seatOf(view, action) ?? []), ...guide.map(({ id }) => id)];
}

const draftOf: DraftOf = ({ command, fields: { text } }) =>
  command === "fact.propose" || command === "evidence.request" ? [command, text] : undefined;

export default {
  Stage: withKit(Stage),
  Move: withKit(Move),
  Party: withKit(Party),
  Inbox: withKit(Inbox),
  MomentumPanel: withKit(MomentumPanel),
  HouseRules: withKit(HouseRules),
  HowToPlay,
  entries: { outcome: OutcomeLine, momentum: LedgerLine },
  EntryActions: OutcomeActions,
  waitingFor,
  draftOf,
  panels: [{ title: "Odds", icon: ChartColumn, Body: withKit(OddsTool) }],
} satisfies GameTable;
