import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Choice, Form, FormFooter, Text } from "../../controls/Fields";
import { Link } from "../../controls/Link";
import { useCommand } from "../../controls/useAction";
import type { RemoteLink } from "../../protocol";
import { useView } from "../../room/hooks";
import { useServer } from "../../room/server";
import { useOutlines } from "../../table/prep/binder/useOutlines";
import { TITLE_CARD_NAMES } from "../../table/stage/titleCardNames";

const ACTIONS: Record<RemoteLink["action"], string> = {
  next_scene: "Show the next scene of the binder",
  show_scene: "Show one scene",
  title_card: "Show a title card",
  hide_title_card: "Take the title card down",
  close_poll: "Close the poll",
  tick: "Tick a clock",
  chat_votes: "Pass on votes from chat",
};
const COUNTDOWNS: [number, string][] = [
  [0, "None"],
  [300, "5 min"],
  [600, "10 min"],
  [900, "15 min"],
];
const DIRECTIONS: [number, string][] = [
  [1, "Forward"],
  [-1, "Back"],
];

type Options = [value: string, words: string][];

function Select({
  label,
  options,
  value,
  onPick,
}: {
  label: string;
  options: Options;
  value: string;
  onPick(value: string): void;
}) {
  return (
    <label class="field">
      <span class="field-label">{label}</span>
      <select class="input" required value={value} onChange={(event) => onPick(event.currentTarget.value)}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The scenes or clocks that each action can be for. */
function useTargets(): Partial<Record<RemoteLink["action"], Options>> {
  const scenes = [...(useOutlines()?.values() ?? [])].filter(({ type }) => type === "scene");
  const named = (all: readonly { id: string; title: string }[]): Options => all.map(({ id, title }) => [id, title]);
  return { show_scene: named(scenes), tick: named(useView().all("clock")) };
}

function NewLink() {
  const form = useCommand();
  const [action, setAction] = useState<RemoteLink["action"]>("next_scene");
  const [chosen, setChosen] = useState("");
  const [kind, setKind] = useState<RemoteLink["kind"]>("break");
  const [title, setTitle] = useState("");
  const [seconds, setSeconds] = useState(0);
  const [by, setBy] = useState(1);
  const targets = useTargets()[action];
  const target = (targets?.find(([id]) => id === chosen) ?? targets?.[0])?.[0] ?? "";
  const card = action === "title_card" && { kind, title, seconds: seconds || null };
  return (
    <Form onSubmit={() => form.send({ type: "remote.create", action, target, by, ...card })}>
      <Select
        label="A new link that will"
        options={Object.entries(ACTIONS)}
        value={action}
        onPick={setAction as never}
      />
      {targets && (
        <Select
          label={action === "tick" ? "The clock" : "The scene"}
          options={targets}
          value={target}
          onPick={setChosen}
        />
      )}
      {action === "tick" && <Choice bare label="Which way" options={DIRECTIONS} value={by} onPick={setBy} />}
      {card && (
        <>
          <Select label="The card" options={Object.entries(TITLE_CARD_NAMES)} value={kind} onPick={setKind as never} />
          <Text label="Its title" required={kind === "chapter"} value={title} onInput={setTitle} />
          {(kind === "starting" || kind === "break") && (
            <Choice label="Countdown" options={COUNTDOWNS} value={seconds} onPick={setSeconds} />
          )}
        </>
      )}
      <FormFooter form={form} submit="Make the link" />
    </Form>
  );
}

function describe({ action, target, by, kind, title }: RemoteLink, targets: Options | undefined): string {
  const name = targets?.find(([id]) => id === target)?.[1];
  if (targets && !name) return action === "tick" ? "Tick a clock that is gone" : "Show a scene that is gone";
  if (action === "tick") return by < 0 ? `Turn “${name}” back` : `Tick “${name}”`;
  if (action === "show_scene") return `Show “${name}”`;
  if (action === "title_card")
    return title ? `${TITLE_CARD_NAMES[kind]}: ${title}` : `Title card: ${TITLE_CARD_NAMES[kind]}`;
  return ACTIONS[action];
}

export function RemoteLinks() {
  const view = useView();
  const server = useServer();
  const targets = useTargets();
  return (
    <>
      <p class="hint">
        Each link does one thing, as you, when a tool calls it with POST. Keep it as private as a password.
      </p>
      <NewLink />
      {[...view.all("remote_link")].reverse().map((link) => {
        const words = describe(link, targets[link.action]);
        return (
          <section key={link.id} class="stack">
            <div class="row">
              <b class="grow">{words}</b>
              <CommandButton
                offer={view.offerFor("remote.revoke", { link: link.id })}
                look="quiet"
                confirm="It never works again."
              />
            </div>
            {server && (
              <Link label={words} url={`${server.url}api/remote/${link.key}`} masked={view.one("settings").on_air} />
            )}
            {link.action === "chat_votes" && (
              <p class="hint">
                Have your bot post each line of chat as <code>{'{"votes": [{"name": "viewer", "text": "2"}]}'}</code>
              </p>
            )}
          </section>
        );
      })}
    </>
  );
}
