import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Form, Group, Submit, Text } from "../../controls/Fields";
import { useAction } from "../../controls/useAction";
import { GAMES, gmTitle } from "../../games";
import type { Seat } from "../../protocol";
import { base } from "../../room/address";
import { api, type Refusal } from "../../room/http";
import { type KnownRoom, knownRoom } from "../../room/knownRooms";
import { useServer } from "../../room/server";
import { loadStored, saveStored } from "../../room/storage";
import { initial } from "../../ui/people/Avatar";
import { applyTheme } from "../../ui/theme";
import { Notice } from "./Notice";

interface Invitation {
  room: string;
  game: string;
  title: string;
  door: "open" | "knock" | "locked";
  seats: Seat[];
}

const isTransient = ({ code }: Refusal) => ["offline", "store_unavailable"].includes(code);

/** The seat that this browser has in the invitation's room, unless the server says that it is gone. */
async function ownSeat(invite: string): Promise<KnownRoom | undefined> {
  const known = knownRoom(invite.split("-")[0] ?? "");
  if (!known) return undefined;
  return api("GET", `api/rooms/${known.room}`, { token: known.token }).then(
    () => known,
    (refusal: Refusal) => (["bad_token", "unknown_room"].includes(refusal.code) ? undefined : known),
  );
}

export function Join({ invite, onSeated }: { invite: string; onSeated(room: KnownRoom): void }) {
  const [invitation, setInvitation] = useState<Invitation>();
  const [problem, setProblem] = useState<Refusal>();
  const [name, setName] = useState(loadStored("name", ""));
  const server = useServer();
  const [sameNameSeat, setSameNameSeat] = useState<Seat>();
  const { run, clear, ...form } = useAction();
  useLayoutEffect(clear, [invitation?.door]);

  useEffect(() => {
    let wanted = true;
    let retry: number | undefined;
    async function open() {
      const seat = await ownSeat(invite);
      if (seat) return onSeated(seat);
      try {
        const found = await api<Invitation>("GET", `api/invites/${invite}`);
        setProblem(undefined);
        // Keep the same object unless the door changed, so that polling does not move the focus.
        setInvitation((held) => (held?.door === found.door ? held : found));
        if (found.door !== "locked") return;
      } catch (error) {
        setProblem(error as Refusal);
        if (!isTransient(error as Refusal)) return;
      }
      if (wanted) retry = setTimeout(open, 3000);
    }
    open();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [invite, onSeated]);

  useLayoutEffect(() => {
    applyTheme(invitation?.game ?? "");
    if (!invitation) return;
    GAMES[invitation.game]?.load();
    document.querySelector<HTMLElement>(sameNameSeat ? ".panel button" : "input")?.focus();
  }, [invitation, sameNameSeat]);

  async function ask(json: object) {
    saveStored("name", name);
    const seat = await run(() => api<KnownRoom>("POST", `api/invites/${invite}/seats`, { json }));
    if (seat) onSeated(seat);
  }

  /** A returning player may type their old name, so ask before making a second seat. */
  function submit() {
    const same = (seat: Seat) => seat.name.localeCompare(name.trim(), undefined, { sensitivity: "base" }) === 0;
    const found = invitation?.seats.find(same);
    if (found) setSameNameSeat(found);
    else ask({ name });
  }

  if (problem && !isTransient(problem)) return <Notice title="This invitation does not open">{problem.message}</Notice>;
  if (!invitation)
    return (
      <Notice title="Opening the invitation" waiting>
        {problem && "The server cannot be reached just now. This page keeps trying by itself."}
      </Notice>
    );
  if (invitation.door === "locked")
    return (
      <main class="narrow-page stack loose">
        <header class="stack">
          <img class="logo" src={`${base}assets/icon.svg`} alt="" />
          <h1>{invitation.title}</h1>
          <p class="soft" role="status">
            The door is locked. Ask your {gmTitle(invitation.game)} to open it, and this page goes on by itself.
          </p>
        </header>
        <Form class="panel stack" onSubmit={() => ask({ name, returning: true })}>
          <p>Played here before? The {gmTitle(invitation.game)} can let you back in.</p>
          <Text label="Your name" required value={name} onInput={setName} />
          <Submit form={form} text="Ask for my seat" look="primary" />
        </Form>
      </main>
    );
  const players = invitation.seats.filter((seat) => !seat.gm);
  return (
    <main class="narrow-page stack loose">
      <header class="stack">
        <img class="logo" src={`${base}assets/icon.svg`} alt="" />
        <p class="eyebrow">
          {invitation.seats.find((seat) => seat.gm)?.name} invites you · {GAMES[invitation.game]?.title}
        </p>
        <h1>{invitation.title}</h1>
      </header>
      {sameNameSeat ? (
        <section class="panel stack" role="alert">
          <p>
            <b>{sameNameSeat.name}</b> has a seat here already. Is that you?
          </p>
          {sameNameSeat.gm ? (
            <p class="hint">
              The {gmTitle(invitation.game)} gets their seat back on the server, with{" "}
              <code>{`${server?.program ?? "roundtale"} rooms gm-link ${invitation.room}`}</code>.
            </p>
          ) : (
            <Button look="primary" busy={form.busy} onClick={() => ask({ claims: sameNameSeat.id })}>
              Yes, ask for my seat
            </Button>
          )}
          <Button busy={form.busy} onClick={() => ask({ name })}>
            No, I am new here
          </Button>
          {form.refusal}
        </section>
      ) : (
        <Form class="panel stack" onSubmit={submit}>
          <Text label="Your name" required value={name} onInput={setName} />
          <Submit form={form} text={invitation.door === "knock" ? "Knock" : "Take a seat"} look="primary" />
        </Form>
      )}
      {players.length > 0 && !sameNameSeat && (
        <Group label={`Played here before? Tap your name, and the ${gmTitle(invitation.game)} lets you back in.`}>
          {players.map((seat) => (
            <Button key={seat.id} class="with-avatar" busy={form.busy} onClick={() => ask({ claims: seat.id })}>
              <span class={`avatar seat-${seat.colour}`} aria-hidden="true">
                {initial(seat.name)}
              </span>
              {seat.name}
            </Button>
          ))}
        </Group>
      )}
    </main>
  );
}
