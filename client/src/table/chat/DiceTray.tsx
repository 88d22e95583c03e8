import { Bookmark, Eraser, Keyboard, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Form, FormFooter, Text } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import { useView } from "../../room/hooks";
import { Die } from "../../ui/dice/Die";
import { SavedRolls, useSavedRolls } from "./SavedRolls";
import { Spellings } from "./Spellings";
import { SIDES } from "./sides";

const MODES = [
  ["/r", "Open"],
  ["/gmr", "Secret"],
  ["/br", "Blind"],
] as const;
const BONUS = /[+-]\d+$/;

/** `notation` with one more die, ahead of its bonus. */
function withDie(notation: string, sides: number): string {
  const same = new RegExp(`(?<=^|\\+)\\d+(?=d${sides}(?!\\d))`);
  if (same.test(notation)) return notation.replace(same, (count) => String(Number(count) + 1));
  const dice = notation.replace(BONUS, "");
  return `${dice}${dice && "+"}1d${sides}${notation.slice(dice.length)}`;
}

function withBonus(notation: string, step: number): string {
  const bonus = Number(BONUS.exec(notation)?.[0] ?? 0) + step;
  return notation.replace(BONUS, "") + (bonus > 0 ? `+${bonus}` : bonus || "");
}

function SaveForm({ line, done }: { line: string; done(): void }) {
  const [draft, setDraft] = useState({ name: "", text: line });
  const { send, busy, refusal, problem } = useCommand();
  const [tried, setTried] = useState<string>();
  const remove = (name: string) => ({ type: "saved_roll.remove", name }) as const;
  const inUse = problem?.code === "name_in_use";
  async function save(replace: boolean) {
    setTried(draft.name);
    if (await send({ type: "saved_roll.set", ...draft, replace })) done();
  }
  return (
    <>
      <Form onSubmit={() => save(false)}>
        <Text
          label="Name"
          required
          focus
          placeholder="Longsword"
          value={draft.name}
          onInput={(name) => setDraft({ ...draft, name })}
        />
        <Text
          label="Dice"
          required
          placeholder="1d20+5"
          hint="Only you see your saved rolls. They wait above the chat box."
          value={draft.text}
          onInput={(text) => setDraft({ ...draft, text })}
        />
        <Spellings of={problem} onPick={(text) => setDraft({ ...draft, text })} />
        <FormFooter form={{ busy, refusal: (!inUse || tried === draft.name) && refusal }} submit="Save this roll">
          {inUse && tried === draft.name && (
            <Button look="danger" busy={busy} onClick={() => save(true)}>
              Replace it
            </Button>
          )}
        </FormFooter>
      </Form>
      <ul class="divided-list">
        {useSavedRolls().map(({ name, text }) => (
          <li key={name} class="row">
            <span class="grow">
              <b>{name}</b> <span class="hint">{text}</span>
            </span>
            <CommandButton look="quiet" icon={Trash2} label={`Delete ${name}`} command={remove(name)} />
          </li>
        ))}
      </ul>
    </>
  );
}

/** Builds dice notation by tapping. Only the server interprets it. */
export function DiceTray({ onRoll }: { onRoll(): void }) {
  const [notation, setNotation] = useDraft("tray", "");
  const [mode, setMode] = useDraft<string>("tray-mode", "/r");
  const { send, busy, refusal, problem } = useCommand();
  const line = `${mode} ${notation}`;
  const physical = useView().one("settings").physical_dice;
  const [typed, setTyped] = useState<string>();
  const typing = physical && typed !== undefined;
  async function roll(text = line) {
    const faces = typing ? (typed.replaceAll("−", "-").match(/-?\d+/g)?.map(Number) ?? []) : undefined;
    if (!(await send({ type: "chat.say", text, faces }))) return;
    if (typing) setTyped("");
    onRoll();
  }
  return (
    <section class="tray stack" aria-label="Dice tray">
      <div class="tray-dice">
        {SIDES.map((sides) => (
          <Button
            key={sides}
            look="bare"
            label={`${sides}-sided die`}
            onClick={() => setNotation(withDie(notation, sides))}
          >
            <Die die={{ sides, face: sides, mark: "plain" }} />
          </Button>
        ))}
      </div>
      <Form class="stack" onSubmit={() => roll()}>
        <div class="row tight">
          <Text grow label="Dice to roll" bare placeholder="Tap dice" value={notation} onInput={setNotation} />
          {[-1, 1].map((step) => (
            <Button key={step} class="icon-only" onClick={() => setNotation(withBonus(notation, step))}>
              {step > 0 ? "+1" : "−1"}
            </Button>
          ))}
          <Button look="quiet" icon={Eraser} label="Clear the dice" onClick={() => setNotation(null)} />
        </div>
        {typing && (
          <Text
            label="The faces you rolled, in order"
            required
            inputMode={/df/i.test(notation) ? undefined : "decimal"}
            placeholder="4, 6, 1"
            value={typed}
            onInput={setTyped}
          />
        )}
        <div class="tray-go">
          <Choice label="Who sees it" bare options={MODES} value={mode} onPick={setMode} />
          <Button submit look="primary" busy={busy} disabled={!notation}>
            {typing ? "Enter" : "Roll"}
          </Button>
        </div>
        {refusal}
        <Spellings
          of={problem}
          onPick={(text) => {
            const dice = text.replace(/^\S+ /, "");
            setNotation(dice);
            roll(`${mode} ${dice}`);
          }}
        />
      </Form>
      <div class="row tight">
        <SavedRolls onRoll={onRoll} />
        {physical && (
          <Button look="quiet" icon={Keyboard} pressed={typing} onClick={() => setTyped(typing ? undefined : "")}>
            Real dice
          </Button>
        )}
        <PanelButton
          look="quiet"
          class="tray-save"
          icon={Bookmark}
          opens="Saved rolls"
          body={(close) => <SaveForm line={notation && line} done={close} />}
        >
          Save…
        </PanelButton>
      </div>
    </section>
  );
}
