import { useState } from "preact/hooks";
import { CommandButton } from "../../controls/Button";
import { Choice, Form, FormFooter, Text } from "../../controls/Fields";
import { useCommand } from "../../controls/useAction";
import type { TitleCard } from "../../protocol";
import { useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { titleCardOnShow } from "../../stage/pages/TitleCardFace";
import { showStage } from "../frame/navigation";
import { TITLE_CARD_NAMES } from "./titleCardNames";

const KINDS = Object.entries(TITLE_CARD_NAMES) as [TitleCard["kind"], string][];
const COUNTDOWNS: [number, string][] = [
  [0, "None"],
  [5, "5 min"],
  [10, "10 min"],
  [15, "15 min"],
  [30, "30 min"],
];

/** The GM's remote for title cards. */
export function TitleCards() {
  const view = useView();
  const form = useCommand();
  const [kind, setKind] = useState<TitleCard["kind"]>("break");
  const [title, setTitle] = useState("");
  const [minutes, setMinutes] = useState(10);
  const counts = kind === "starting" || kind === "break";
  async function show() {
    const seconds = counts && minutes ? minutes * 60 : null;
    if (!(await form.send({ type: "title_card.show", kind, title, seconds }))) return;
    setTitle("");
    showStage();
  }
  return (
    <Form onSubmit={show}>
      <Choice label="Card" options={KINDS} value={kind} onPick={setKind} />
      <Text
        label={kind === "chapter" ? "The chapter's name" : "A title of your own, if you like"}
        required={kind === "chapter"}
        max={maxOf(view.offer("title_card.show", { kind }), "title")}
        value={title}
        onInput={setTitle}
      />
      {counts && <Choice label="Countdown" options={COUNTDOWNS} value={minutes} onPick={setMinutes} />}
      {kind === "chapter" && <p class="hint">It stays until the story goes on.</p>}
      {kind === "credits" && <p class="hint">They name the cast, and this session's starred moments.</p>}
      <FormFooter form={form} submit="Show it">
        {titleCardOnShow(view) && <CommandButton offer={view.offer("title_card.hide")} look="quiet" />}
      </FormFooter>
    </Form>
  );
}
