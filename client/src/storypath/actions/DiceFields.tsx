import { useState } from "preact/hooks";
import { Choice, Form, Submit, Switch, Text, toggled } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { counted } from "../../games/wording";
import type { Command, HitOdds, Sheet } from "../../protocol";
import { useView } from "../../room/hooks";

/** What the player has switched by hand. The sheet decides the rest. */
export interface Picks {
  enhancements?: readonly string[];
  double_nines?: boolean;
  switches?: Record<string, boolean>;
}

interface PickProps {
  sheet: Sheet;
  odds: HitOdds | undefined;
  pick(picks: Picks): void;
}

export function Enhancements({ sheet, odds, pick }: PickProps) {
  if (!sheet.enhancements.length) return null;
  return (
    <Choice
      label="Enhancement that applies"
      bare
      options={sheet.enhancements.map(({ name, value }) => [name, `${name} +${value}`] as const)}
      value={odds?.enhancements ?? []}
      onPick={(name) => pick({ enhancements: toggled(odds?.enhancements ?? [], name) })}
    />
  );
}

export function DoubleNines({ sheet, odds, pick }: PickProps) {
  return (
    <Switch
      label="Double 9s"
      hint={
        sheet.double_nines.map(({ name, skill }) => (skill ? `${name}, on ${skill}` : name)).join("; ") ||
        "Only if something grants it."
      }
      on={odds?.double_nines ?? false}
      onChange={(double_nines) => pick({ double_nines })}
    />
  );
}

type Rolled = Extract<
  Command,
  { type: "action.roll" | "action.start" | "fight.attack" | "fight.defend" | "fight.initiative" }
>;

export function PhysicalDice({ dice, command, onDone }: { dice: number | undefined; command: Rolled; onDone(): void }) {
  const [typed, setTyped] = useState("");
  const { send, ...form } = useCommand();
  // With no separators, each digit is one die.
  const faces = (typed.match(dice === 1 || /\D/.test(typed) ? /\d+/g : /\d/g) ?? []).map(Number);
  if (!useView().one("settings").physical_dice || !dice) return null;
  return (
    <Form onSubmit={async () => (await send({ ...command, faces })) && onDone()}>
      <Text
        label="Real dice"
        hint={`Type ${counted(dice, "face")}, with 0 for a ten.${faces.length ? ` So far: ${faces.map((face) => face || 10).join(", ")}.` : ""}`}
        value={typed}
        onInput={setTyped}
      />
      <div class="row">
        <Submit form={form} text="Use these faces" disabled={faces.length !== dice} />
      </div>
    </Form>
  );
}

export const rollWords = (odds: HitOdds | undefined) =>
  odds?.dice === 0 ? "Act, with no roll" : `Roll ${odds ? counted(odds.dice, "die", "dice") : ""}`;
