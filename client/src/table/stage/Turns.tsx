import { ArrowDown, ArrowUp, ListOrdered, Play, SkipForward, X } from "lucide";
import { CommandButton } from "../../controls/Button";
import { Form, Group, Submit, Text } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { Turn } from "../../protocol";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { classes } from "../../ui/classes";
import { seatColour } from "../../ui/people/Avatar";
import { findSubject, type Subject } from "../../ui/people/subjects";
import { SubjectName, subjectsIn } from "./Tokens";

/** In a longer list, only the speaker and the next are named. */
const SHORT_LIST = 5;
const WAITING_HINTS = { challenge: "Turns wait for the challenge." };

function subjectOf(view: View, turn: Turn): Subject {
  return findSubject(view, turn.subject) ?? { id: turn.id, name: turn.name, seat: null, kind: "extra" };
}

function Start({ onDone }: { onDone?(): void }) {
  const view = useView();
  const { turns, current } = view.one("turn_list");
  const offer = current ? undefined : view.offer("turn.give");
  return (
    <CommandButton offer={offer} fields={{ turn: turns[0]?.id }} look="primary" icon={Play} onDone={onDone}>
      Start round 1
    </CommandButton>
  );
}

function Finish() {
  return <CommandButton offer={useView().offer("turn.finish")} look="primary" icon={SkipForward} />;
}

/** A player's button to end their turn. The GM uses the one on the turn list. */
function YourTurn() {
  const view = useView();
  if (view.gm || !view.offer("turn.finish")) return null;
  return (
    <div class="row spread your-turn">
      <div>
        <p class="eyebrow your-turn-round">Round {view.one("turn_list").round}</p>
        <p class="serif large-text">It is your turn</p>
      </div>
      <Finish />
    </div>
  );
}

function AddName() {
  const [name, setName] = useDraft("turn-name", "");
  const { send, ...form } = useCommand();
  return (
    <Form class="row bottom" onSubmit={async () => (await send({ type: "turn.add", name })) && setName(null)}>
      <Text grow label="Or anyone else" placeholder="The cultists" required value={name} onInput={setName} />
      <Submit form={form} text="Add" />
    </Form>
  );
}

export function ArrangeTurns({ close }: { close(): void }) {
  const view = useView();
  const { turns, current } = view.one("turn_list");
  const adding = view.offered("turn.add").find(({ fields }) => fields.subjects);
  const unlisted = subjectsIn(view, adding, "subjects").filter(({ id }) => !turns.some((turn) => turn.subject === id));
  return (
    <>
      {turns.length === 0 && <p class="soft">List who acts, in order. The spotlight then follows the turns.</p>}
      <ol class="turn-rows">
        {turns.map((turn) => {
          const subject = subjectOf(view, turn);
          const about = { turn: turn.id };
          const mover = (icon: typeof ArrowUp, when: string, by: number) => (
            <CommandButton
              command={{ type: "turn.move", ...about, by }}
              look="quiet"
              icon={icon}
              label={`${subject.name}: ${when}`}
              repeats
            />
          );
          return (
            <li key={turn.id} class="row">
              <CommandButton
                command={{ type: "turn.give", ...about }}
                look="bare"
                class={classes(
                  "list-row person grow",
                  seatColour(view, subject.seat, subject.id),
                  turn.id === current && "active",
                )}
                title="Give them the turn"
              >
                <SubjectName subject={subject} />
              </CommandButton>
              {mover(ArrowUp, "earlier", -1)}
              {mover(ArrowDown, "later", 1)}
              <CommandButton
                command={{ type: "turn.remove", ...about }}
                look="quiet"
                icon={X}
                label={`Take out ${subject.name}`}
              />
            </li>
          );
        })}
      </ol>
      {unlisted.length > 0 && (
        <Group label="Add to the list">
          {unlisted.map((subject) => (
            <CommandButton key={subject.id} class="with-avatar" offer={adding} fields={{ subjects: [subject.id] }}>
              <SubjectName subject={subject} />
            </CommandButton>
          ))}
        </Group>
      )}
      {adding && <AddName />}
      <div class="row end">
        <CommandButton offer={view.offer("turn.clear")} look="quiet" />
        <Start onDone={close} />
      </div>
    </>
  );
}

function TurnList() {
  const view = useView();
  const { turns, current, round } = view.one("turn_list");
  const { leader } = view.one("spotlight");
  if (turns.length === 0) return null;
  const found = turns.findIndex(({ id }) => id === current);
  const now = Math.max(0, found);
  const later = (place: number) => turns.length > SHORT_LIST && (place - now + turns.length) % turns.length > 1;
  return (
    <section class="turns row tight" aria-label="Turn list">
      <h2 class="eyebrow">{round ? `Round ${round}` : "Turns"}</h2>
      <ol class="row">
        {turns.map((turn, place) => {
          const subject = subjectOf(view, turn);
          return (
            <li
              key={turn.id}
              class={classes(
                "turn row tight",
                seatColour(view, subject.seat, subject.id),
                later(place) && "turn-later",
              )}
              title={subject.name}
              aria-current={turn.id === current}
            >
              <SubjectName subject={subject} />
            </li>
          );
        })}
      </ol>
      <div class="row end">
        {leader && <span class="hint">{WAITING_HINTS[leader]}</span>}
        <Start />
        {view.gm && <Finish />}
        {view.gm && (
          <PanelButton
            look="quiet"
            icon={ListOrdered}
            label="Arrange the turns"
            opens="Turns"
            body={(close) => <ArrangeTurns close={close} />}
          />
        )}
      </div>
    </section>
  );
}

/** The turn list, in the move bar. */
export function TurnsMove() {
  return (
    <>
      <TurnList />
      <YourTurn />
    </>
  );
}
