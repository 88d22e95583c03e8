import { CircleHelp, Dices, Send } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Form, isEnter } from "../../controls/Fields";
import { lazy } from "../../controls/lazy";
import { PanelButton } from "../../controls/SidePanel";
import { useDraft } from "../../controls/useDraft";
import { useQuery, useRoom } from "../../room/hooks";
import { Refusal } from "../../room/http";
import type { View } from "../../room/view";
import { Avatar } from "../../ui/people/Avatar";
import { SavedRolls } from "./SavedRolls";
import { Spellings } from "./Spellings";
import { useSentLines } from "./useSentLines";
import { useTyping } from "./useTyping";
import { VoiceBar } from "./voice";
import "./chat.css";

const Help = lazy(async () => (await import("./Help")).Help);

const DiceTray = lazy(async () => (await import("./DiceTray")).DiceTray);

/** The people whom a refused whisper may have meant. */
function WhisperChoices({ line, onSent }: { line: string; onSent(): void }) {
  const choices = useQuery({ type: "chat.whisper_choices", text: line })?.choices ?? [];
  return choices.map(({ seat, name, text, line }) => (
    <CommandButton
      key={line ?? seat}
      class="whisper-choice"
      command={line ? { type: "chat.say", text: line } : { type: "chat.whisper", seat, text }}
      onDone={onSent}
    >
      <Avatar seat={seat} />
      <span class="one-line">
        To {name}: <span class="soft">{text}</span>
      </span>
    </CommandButton>
  ));
}

/** Turns `/reply` into a name as it is typed, so that a whisper that arrives meanwhile cannot redirect the answer. */
function expandReply(typed: string, view: View): string {
  if (!/^\/reply $/i.test(typed)) return typed;
  const whispers = view.entries.filter(
    (entry) => entry.kind === "whisper" || (entry.kind === "roll" && entry.mode === "whisper"),
  );
  const sender = view.seat(whispers.filter(({ by }) => by !== view.you.seat).pop()?.by);
  return sender ? `/w "${sender.name}" ` : typed;
}

export function ChatBox({ onSend }: { onSend(): void }) {
  const { connection, status, view } = useRoom();
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useDraft("chat", "");
  const [refused, setRefused] = useState<{ line: string; why: Refusal }>();
  const [tray, setTray] = useState(false);
  const sentLines = useSentLines();
  const typing = useTyping();
  const voice = view.gm ? view.find("voice") : undefined;

  function write(line: string) {
    setText(line);
    setRefused(undefined);
  }

  /** The box empties at once, so that quick lines each count. A refused one comes back. */
  async function send(line = box.current?.value ?? "", left = "") {
    if (!line.trim() || status !== "online") return;
    sentLines.add(line);
    write(left);
    onSend();
    try {
      await connection.command({ type: "chat.say", text: voice && !/^\s*[/／]/.test(line) ? `/ic ${line}` : line });
    } catch (why) {
      if (!(why instanceof Refusal)) throw why;
      setRefused({ line, why });
      if (!box.current?.value) setText(line);
    }
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const recalled = sentLines.lineFor(event);
    if (recalled === undefined && !isEnter(event)) return;
    event.preventDefault();
    if (recalled === undefined) send();
    else write(recalled);
  }

  function start(line: string) {
    write(line);
    // The closing dialog first hands the focus back to its own button.
    setTimeout(() => box.current?.focus());
  }

  return (
    <div class="chat-box">
      <p class="chat-typing one-line">{typing.words}</p>
      {tray ? <DiceTray onRoll={onSend} /> : <SavedRolls onRoll={onSend} />}
      {refused && (
        <div class="chat-refusal stack">
          <p class="refusal" role="alert">
            {refused.why.message}
          </p>
          <Spellings
            of={refused.why}
            onPick={(line) => {
              send(line, text === refused.line ? "" : text);
              box.current?.focus();
            }}
          />
          {["ambiguous_name", "not_found"].includes(refused.why.code) && (
            <WhisperChoices line={refused.line} onSent={() => write(text === refused.line ? "" : text)} />
          )}
        </div>
      )}
      {(voice || !tray) && <VoiceBar />}
      <Form class="row tight bottom" onSubmit={() => send()}>
        <Button icon={Dices} label="Dice" pressed={tray} onClick={() => setTray(!tray)} />
        <div class="chat-input grow">
          <textarea
            ref={box}
            class="input"
            rows={1}
            aria-label="Chat"
            placeholder={voice ? "Their words" : "Say, or /r 2d6"}
            enterkeyhint="send"
            value={text}
            onKeyDown={onKeyDown}
            onInput={({ currentTarget: { value } }) => {
              write(expandReply(value, view));
              typing.announce(value);
            }}
          />
          <PanelButton
            look="quiet"
            icon={CircleHelp}
            label="Chat commands"
            opens="Chat and dice"
            wide
            body={(close) => (
              <Help
                onPick={(line) => {
                  close();
                  start(line);
                }}
              />
            )}
          />
        </div>
        <Button submit look={text ? "primary" : undefined} icon={Send} label="Send" busy={status !== "online"} />
      </Form>
    </div>
  );
}
