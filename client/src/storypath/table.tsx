import { ChartColumn, UserRound } from "lucide";
import { lazy } from "../controls/lazy";
import type { DraftOf, GameTable } from "../games/game";
import type { View } from "../room/view";
import { seatOf } from "./actions/actions";
import { controls } from "./actions/controls";
import { Move } from "./actions/Move";
import { LedgerLine, OutcomeActions, OutcomeLine } from "./feed";
import { FIGHT_DOCUMENTS, FIGHT_PANELS } from "./fights/additions";
import { InjuryLine } from "./fights/InjuryLine";
import { Inbox } from "./Inbox";
import { withKit } from "./kit";
import { sheetsIn } from "./sheets/sheets";
import tv from "./tv";

import "./table.css";
import "./actions/actions.css";
import "./actions/odds.css";
import "./actions/terms/terms.css";
import "./sheets/sheet.css";

function waitingFor(view: View): string[] {
  const actions = view.all("action").filter(({ phase }) => phase !== "waiting");
  const asked = view.all("momentum_request").length > 0 || actions.some(({ suggestion }) => suggestion);
  const guide = view.all("seat").filter(({ gm }) => gm && asked);
  return [...actions.flatMap((action) => seatOf(view, action) ?? []), ...guide.map(({ id }) => id)];
}

const draftOf: DraftOf = ({ command, fields: { text } }) =>
  command === "fact.propose" || command === "evidence.request" ? [command, text] : undefined;

export default {
  play: { ...tv, controls },
  setup: [
    {
      name: "character",
      needed: (view) => !view.gm && !sheetsIn(view).some(({ seat }) => seat === view.you.seat),
      Body: withKit(lazy(async () => (await import("./sheets/NewCharacter")).FirstCharacter)),
    },
  ],
  Move: withKit(Move),
  Party: withKit(lazy(async () => (await import("./sheets/Party")).Party)),
  Inbox: withKit(Inbox),
  resourcePanel: {
    title: "Momentum",
    Body: withKit(lazy(async () => (await import("./momentum/MomentumPanel")).MomentumPanel)),
  },
  HouseRules: withKit(lazy(async () => (await import("./HouseRules")).HouseRules)),
  SessionEnd: withKit(lazy(async () => (await import("./advancement/Awards")).Awards)),
  HowToPlay: lazy(async () => (await import("./HowToPlay")).HowToPlay),
  entries: { outcome: OutcomeLine, momentum: LedgerLine, injury: InjuryLine },
  EntryActions: OutcomeActions,
  waitingFor,
  draftOf,
  cues: [
    { label: "Call for a roll", word: "roll", example: "Pick the lock: Larceny + Cunning, difficulty 2" },
    { label: "Fight", word: "fight", example: "An encounter’s title, or opponents’ names" },
  ],
  panels: [
    ...FIGHT_PANELS,
    {
      place: "Binder",
      title: "Odds",
      hint: "How likely a roll is",
      icon: ChartColumn,
      Body: withKit(lazy(async () => (await import("./actions/OddsTool")).OddsTool)),
    },
  ],
  documents: {
    ...FIGHT_DOCUMENTS,
    character: {
      noun: "Character",
      icon: UserRound,
      wide: true,
      Body: withKit(lazy(async () => (await import("./sheets/OpenSheet")).CharacterPanel)),
    },
  },
  finder: async () => (await import("./sheets/finder")).finder,
} satisfies GameTable;
