import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Form, Text } from "../controls/Fields";
import { useAction } from "../controls/useAction";
import type { WebhookState } from "../protocol";
import { useRoom } from "../room/hooks";
import { request } from "../room/http";

const PHASES: Record<WebhookState["phase"], string> = {
  connecting: "Connecting…",
  working: "Posting to Discord",
  retrying: "Trying again shortly",
  stopped: "Posting has stopped",
};

function postedSummary({ posted, lost }: WebhookState): string {
  const sent = `${posted.toLocaleString("en")} ${posted === 1 ? "message" : "messages"} posted.`;
  return lost ? `${sent} ${lost} may not have arrived.` : sent;
}

export function Discord() {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const [url, setUrl] = useState("");
  const hook = view.find("webhook_state");
  const call = (method: string, json?: object) =>
    run(() => request(method, `api/rooms/${view.room}/webhook`, { token: connection.token, json }));
  return (
    <section class="stack discord" aria-label="Discord">
      <h3>Discord</h3>
      {hook ? (
        <div class={`panel raised row discord-status ${hook.phase}`}>
          <p class="grow">
            <span role="status">
              <strong>{PHASES[hook.phase]}</strong> {hook.problem && <span class="hint block">{hook.problem}</span>}
            </span>
            <span class="hint block">{postedSummary(hook)}</span>
          </p>
          <Button busy={busy} onClick={() => call("DELETE")}>
            Disconnect
          </Button>
        </div>
      ) : (
        <p class="soft">Post public rolls and the story to a channel. Whispers and secrets stay here.</p>
      )}
      {(!hook || hook.phase === "stopped") && (
        <Form onSubmit={async () => (await call("PUT", { url })) && setUrl("")}>
          <div class="row tight bottom">
            <Text grow label="Webhook URL" secret required value={url} onInput={setUrl} />
            <Button submit look="primary" busy={busy}>
              Connect
            </Button>
          </div>
          {refusal ?? <p class="hint">In Discord: Edit Channel › Integrations › Webhooks › Copy Webhook URL.</p>}
        </Form>
      )}
      {hook && hook.phase !== "stopped" && refusal}
    </section>
  );
}
