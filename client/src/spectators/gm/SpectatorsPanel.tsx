import { Lightbulb, Vote } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Form, Switch, Text } from "../../controls/Fields";
import { Link } from "../../controls/Link";
import { useCommand } from "../../controls/useAction";
import { useTaps } from "../../controls/useTaps";
import type { Spectators } from "../../protocol";
import { useRoom, useView } from "../../room/hooks";
import { useServer } from "../../room/server";
import { openPanel } from "../../table/frame/navigation";
import { WatchCode } from "../WatchCode";

const GOALS = [5, 20, 100, 500, 2500];
const PAUSES = [0, 5, 10, 20, 60];
const PER_ADDRESS = [5, 50, 500, 5000];

/** The usual choices, and the present one if a program set another. */
function choices(usual: number[], present: number, words: (value: number) => string): [number, string][] {
  return [...new Set([...usual, present])].sort((a, b) => a - b).map((value) => [value, words(value)]);
}

const plain = (value: number) => value.toLocaleString("en");

function CheerSettings() {
  const cheers = useView().find("cheers");
  const { send, refusal } = useTaps();
  return (
    <section class="stack">
      <Switch
        label="Cheers"
        hint="Spectators fill a meter for a character or the opposition. Nothing happens until you accept it."
        on={Boolean(cheers)}
        onChange={(on) => send({ type: on ? "cheers.start" : "cheers.stop" })}
      />
      {cheers && (
        <>
          <Choice
            label="Cheers that fill a meter"
            hint="A spectator can cheer once in 5 seconds."
            options={choices(GOALS, cheers.goal, plain)}
            value={cheers.goal}
            onPick={(goal) => send({ type: "cheers.start", goal })}
          />
          <Choice
            label="Then a pause of"
            options={choices(PAUSES, cheers.minutes, (minutes) => (minutes ? `${minutes} min` : "None"))}
            value={cheers.minutes}
            onPick={(minutes) => send({ type: "cheers.start", minutes })}
          />
        </>
      )}
      {refusal}
    </section>
  );
}

function Delay({ delay }: { delay: number }) {
  const form = useCommand();
  const [typed, setTyped] = useState<string>();
  async function save() {
    // Text that is no number goes as it is, for the server to say what is wrong with it.
    const seconds = Number.isFinite(Number(typed)) ? Number(typed) : (typed as never);
    if (typed !== undefined && (await form.send({ type: "spectators.configure", delay: seconds }))) setTyped(undefined);
  }
  return (
    <Form onSubmit={save}>
      <div class="row tight bottom">
        <Text
          grow
          label="The stream's delay, in seconds"
          inputMode="decimal"
          value={typed ?? String(delay)}
          onInput={setTyped}
          onBlur={save}
        />
        {typed !== undefined && (
          <Button submit busy={form.busy}>
            Set
          </Button>
        )}
      </div>
      {form.refusal ?? <p class="hint">The page runs this far behind the table, so that it spoils nothing.</p>}
    </Form>
  );
}

function Open({ page }: { page: Spectators }) {
  const { view, inbox } = useRoom();
  const server = useServer();
  const { send, refusal } = useTaps();
  const masked = view.one("settings").on_air && !page.code_on_show;
  return (
    <>
      <section class="stack">
        {!masked && <WatchCode page={page} title={`${plain(inbox?.watching ?? 0)} watching`} />}
        {server && <Link label="The spectators' link" url={`${server.url}watch/${page.key}`} masked={masked} />}
        {server?.reach === "computer" && (
          <p class="hint">Only this computer can reach the server yet: “Invite” tells how to widen it.</p>
        )}
        <Switch
          label="Show the code"
          hint="On the TV, and on overlays that have the widget for it."
          on={page.code_on_show}
          onChange={(code_on_show) => send({ type: "spectators.configure", code_on_show })}
        />
        <div class="row">
          <Button icon={Vote} onClick={() => openPanel("Poll")}>
            Poll
          </Button>
          <Button icon={Lightbulb} onClick={() => openPanel("Suggestions")}>
            Suggestions
          </Button>
        </div>
      </section>
      <CheerSettings />
      <Delay delay={page.delay} />
      <Choice
        label="Spectators at one network address"
        hint="A hall on one Wi-Fi needs many. A low number makes it harder for one person to vote again and again."
        options={choices(PER_ADDRESS, page.per_address, plain)}
        value={page.per_address}
        onPick={(per_address) => send({ type: "spectators.configure", per_address })}
      />
      {refusal}
      <div class="row end">
        <CommandButton
          offer={view.offer("spectators.close")}
          look="quiet"
          confirm="Every spectator is cut off, and this link never works again."
        />
      </div>
    </>
  );
}

export function SpectatorsPanel() {
  const view = useView();
  const page = view.find("spectators");
  if (page?.key) return <Open page={page} />;
  return (
    <>
      <p>
        A stream's viewers, or the guests round your TV, follow the story on their phones. They can vote in your polls,
        cheer and make suggestions, with no account.
      </p>
      <p class="hint">They see only what is public, and their link cannot get them a seat.</p>
      <div class="row">
        <CommandButton offer={view.offer("spectators.open")} look="primary" />
      </div>
    </>
  );
}
