import { Hand, Hourglass, Smartphone } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Form, Submit, Text } from "../../controls/Fields";
import { Link } from "../../controls/Link";
import { PanelButton } from "../../controls/SidePanel";
import { useAction, useCommand } from "../../controls/useAction";
import { useDraft } from "../../controls/useDraft";
import { useEdit } from "../../controls/useEdit";
import { gmTitle } from "../../games";
import type { Seat } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { api } from "../../room/http";
import { useServer } from "../../room/server";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { Qr } from "../../ui/Qr";
import { useGame } from "../feature";
import { Slot } from "../Slot";

function Rename({ seat }: { seat: Seat }) {
  const { value, change, changed, save, ...form } = useEdit({
    name: "seat-name",
    current: { name: seat.name },
    update: ({ was }, { name }) => ({ type: "seat.rename", name, was }),
  });
  return (
    <Form onSubmit={save}>
      <Text label="Your name" value={value.name} onInput={(name) => change({ name })} required />
      <div class="row">
        <Submit form={form} text="Change my name" disabled={!changed} />
      </div>
    </Form>
  );
}

function Whisper({ seat, done }: { seat: Seat; done(): void }) {
  const [text, setText] = useDraft(`whisper:${seat.id}`, "");
  const { send, ...form } = useCommand();
  async function whisper() {
    if (!(await send({ type: "chat.whisper", seat: seat.id, text }))) return;
    setText(null);
    done();
  }
  return (
    <Form class="row tight bottom" onSubmit={whisper}>
      <Text grow label={`Only ${seat.name} sees this`} required value={text} onInput={setText} />
      <Submit form={form} text="Whisper" />
    </Form>
  );
}

function SeatLink({ seat }: { seat: Seat }) {
  const { view, connection } = useRoom();
  const server = useServer();
  const { run, busy, refusal } = useAction();
  const [token, setToken] = useState<string>();
  const mine = seat.id === view.you.seat;
  const masked = view.one("settings").on_air;
  if (token && server) {
    const url = `${server.url}t/${view.room}#${token}`;
    return (
      <div class="stack">
        <p class="hint">Whoever opens this link sits as {seat.name}, so keep it private.</p>
        <Link label="Link to this seat" url={url} masked={masked} />
        {server.reach === "computer" && (
          <p class="hint">It works on this computer only. “Invite” tells how to widen that.</p>
        )}
        {!masked && server.reach !== "computer" && <Qr text={url} label="QR code of the link to this seat" />}
      </div>
    );
  }
  const path = `api/rooms/${view.room}/seats/${seat.id}/tokens`;
  const make = () => api<{ token: string }>("POST", path, { token: connection.token });
  return (
    <div class="row">
      <Button icon={Smartphone} busy={busy} onClick={async () => setToken((await run(make))?.token)}>
        {mine ? "Use this seat on another device" : "Make a link to this seat"}
      </Button>
      {refusal}
    </div>
  );
}

export function PersonPanel({ id, close }: { id: string; close(): void }) {
  const view = useView();
  const seat = view.seat(id);
  if (!seat) return null;
  const mine = seat.id === view.you.seat;
  const about = { seat: seat.id };
  return (
    <>
      {mine ? <Rename seat={seat} /> : <Whisper seat={seat} done={close} />}
      <div class="row">
        <CommandButton offer={view.offerFor("spotlight.pass", about)} onDone={close}>
          {mine ? "Take the spotlight" : "Pass the spotlight"}
        </CommandButton>
        <Slot name="SubjectTools" subject={seat.id} />
      </div>
      {(mine || view.gm) && <SeatLink seat={seat} />}
      <div class="row">
        <CommandButton
          offer={view.offerFor("seat.promote", about)}
          confirm={`${seat.name} will see every secret, and you become a player.`}
          onDone={close}
        />
        <CommandButton
          offer={view.offerFor("seat.remove", about)}
          look="danger"
          confirm={`${seat.name} loses their seat at once. Their characters pass to you.`}
        />
      </div>
    </>
  );
}

export function People() {
  const { view, online } = useRoom();
  const waited = useGame().waitingFor?.(view) ?? [];
  const raised = view.one("raised_hands").seats;
  return (
    <section>
      <h2 class="eyebrow">At the table</h2>
      <ul class="people">
        {view.all("seat").map((seat) => (
          <li key={seat.id}>
            <PanelButton
              look="bare"
              class={classes(
                "list-row person",
                seatColour(view, seat.id),
                !online.includes(seat.id) && "away",
                view.one("spotlight").seat === seat.id && "active",
              )}
              opens={seat.name}
              body={(close) => <PersonPanel id={seat.id} close={close} />}
            >
              <Avatar seat={seat.id} />
              <span class="grow one-line">
                {seat.name}
                {seat.id === view.you.seat && <span class="soft"> (you)</span>}
              </span>
              {raised.includes(seat.id) && (
                <span role="img" aria-label="asks for the spotlight" title="Asks for the spotlight">
                  <Icon of={Hand} />
                </span>
              )}
              {waited.includes(seat.id) && (
                <span role="img" aria-label="the table waits for them" title="The table waits for them">
                  <Icon of={Hourglass} />
                </span>
              )}
              {!online.includes(seat.id) && <span class="hint">away</span>}
              {seat.gm && <span class="badge">{gmTitle(view.game)}</span>}
            </PanelButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
