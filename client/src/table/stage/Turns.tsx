import { ArrowDown, ArrowUp, ListOrdered, Play, SkipForward, X } from "lucide";
import { Button, Do } from "../../controls/Button";
import { Opener } from "../../controls/Dialog";
import { Form, Group, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import type { Turn } from "../../protocol";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { classes } from "../../ui/look";
import { seatColour } from "../../ui/people/Avatar";
import { findSubject, type Subject } from "../../ui/stage/SceneSubject";
import { SubjectName, subjectsIn } from "./Tokens";

/** In a longer list, only the speaker and the next are named. */
const SHORT_LIST = 5;
const WAITING_HINTS = { challenge: "Turns wait for the challenge." };

function playing(view: View, turn: Turn): Subject {
  return findSubject(view, turn.subject) ?? { id: turn.id, name: turn.name, seat: null, kind: "extra" };
}

function Start({ onDone }: { onDone?(): void }) {
  const view = useView();
  const { turns, current } = view.one("turn_list");
  const offer = current ? undefined : view.offer("turn.give");
  return (
    <Do offer={offer} fields={{ turn: turns[0]?.id }} look="primary" icon={Play} onDone={onDone}>
      Start round 1
    </Do>
  );
}

function Finish() {
  return <Do offer={useView().offer("turn.finish")} look="primary" icon={SkipForward} />;
}

/** A player ends their turn from where their thumb is. The GM, who may end any, does so on the list. */
export function YourTurn() {
  const view = useView();
  if (view.gm || !view.offer("turn.finish")) return null;
  return (
    <div class="row spread your-turn">
      <p class="serif reach">It is your turn</p>
      <Finish />
    </div>
  );
}

function AddName() {
  const [name, setName] = useDraft("turn-name", "");
  const { send, busy, refusal } = useCommand();
  return (
    <Form class="row rename" onSubmit={async () => (await send({ type: "turn.add", name })) && setName(null)}>
      <div class="grow">
        <Text label="Or anyone else" placeholder="The cultists" required value={name} onInput={setName} />
      </div>
      <Button submit busy={busy}>
        Add
      </Button>
      {refusal}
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
          const subject = playing(view, turn);
          const about = { turn: turn.id };
          const mover = (icon: typeof ArrowUp, when: string, by: number) => (
            <Do
              command={{ type: "turn.move", ...about, by }}
              look="quiet"
              icon={icon}
              label={`${subject.name}: ${when}`}
              repeats
            />
          );
          return (
            <li key={turn.id} class="row">
              <Do
                command={{ type: "turn.give", ...about }}
                look="bare"
                class={`person grow ${seatColour(view, subject.seat, subject.id)} ${turn.id === current ? "lit" : ""}`}
                title="Give them the turn"
              >
                <SubjectName subject={subject} />
              </Do>
              {mover(ArrowUp, "earlier", -1)}
              {mover(ArrowDown, "later", 1)}
              <Do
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
            <Do key={subject.id} class="with-avatar" offer={adding} fields={{ subjects: [subject.id] }}>
              <SubjectName subject={subject} />
            </Do>
          ))}
        </Group>
      )}
      {adding && <AddName />}
      <div class="row end">
        <Do offer={view.offer("turn.clear")} look="quiet" />
        <Start onDone={close} />
      </div>
    </>
  );
}

export function TurnsOnStage() {
  const view = useView();
  const { turns, current, round } = view.one("turn_list");
  const { leader } = view.one("spotlight");
  if (turns.length === 0) return null;
  const now = Math.max(
    0,
    turns.findIndex(({ id }) => id === current),
  );
  const later = (place: number) => turns.length > SHORT_LIST && (place - now + turns.length) % turns.length > 1;
  return (
    <section class="turns" aria-label="Turn list">
      <h2 class="eyebrow">{round ? `Round ${round}` : "Turns"}</h2>
      <ol class="row">
        {turns.map((turn, place) => {
          const subject = playing(view, turn);
          return (
            <li
              key={turn.id}
              class={classes("turn", seatColour(view, subject.seat, subject.id), later(place) && "turn-later")}
              title={subject.name}
              aria-current={turn.id === current}
            >
              <SubjectName subject={subject} />
            </li>
          );
        })}
      </ol>
      <div class="row turn-tools">
        {leader && <span class="hint">{WAITING_HINTS[leader]}</span>}
        <Start />
        {view.gm && <Finish />}
        {view.gm && (
          <Opener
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
