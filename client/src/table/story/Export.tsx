import { BookOpenText, FileText } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice } from "../../controls/Fields";
import { useAction } from "../../controls/useAction";
import { useRoom } from "../../room/hooks";
import { download, timeZoneQuery } from "../../room/transfer";

const CHAT = {
  starred: { words: "Starred lines", query: "audience=table&chat=marked" },
  all: { words: "All of it", query: "audience=table&chat=all" },
  none: { words: "None", query: "audience=public" },
};
type Chat = keyof typeof CHAT;

export function Export() {
  const { connection, view } = useRoom();
  const [session, setSession] = useState(0);
  const [chat, setChat] = useState<Chat>("starred");
  const { run, busy, refusal } = useAction();
  const latest = view.one("session").number;
  const sessions = Array.from({ length: latest }, (_, back) => [latest - back, `Session ${latest - back}`] as const);
  function save(format: string) {
    const query = `format=${format}&${CHAT[chat].query}&${timeZoneQuery()}${session ? `&session=${session}` : ""}`;
    run(() => download(`api/rooms/${view.room}/export?${query}`, connection.token));
  }
  return (
    <div class="story-export">
      <div class="story-cover" aria-hidden="true">
        <span class="serif clamped">{view.one("settings").title}</span>
        <i>{session ? `Session ${session}` : "The story so far"}</i>
      </div>
      <div class="stack">
        <p>
          Scenes, narration and cards, set out as a tale. To add any other moment, star or caption it in the feed.
          Whispers, secrets and whatever was struck stay out.
        </p>
        {latest > 0 && (
          <div class="story-sessions">
            <Choice
              label="How much"
              options={[[0, "Whole campaign"], ...sessions]}
              value={session}
              onPick={setSession}
            />
          </div>
        )}
        <Choice
          label="Table chat"
          hint={
            chat === "none"
              ? "This copy holds only what the TV and the stream may show."
              : "Only the table has seen its chat. Choose None for a copy to publish."
          }
          options={Object.entries(CHAT).map(([key, { words }]) => [key as Chat, words])}
          value={chat}
          onPick={setChat}
        />
        <div class="row">
          <Button look="primary" icon={BookOpenText} busy={busy} onClick={() => save("html")}>
            Page to read or print
          </Button>
          <Button icon={FileText} busy={busy} onClick={() => save("md")}>
            Markdown
          </Button>
          {refusal}
        </div>
      </div>
    </div>
  );
}
