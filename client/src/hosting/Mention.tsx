import { useState } from "preact/hooks";
import { CommandButton } from "../controls/Button";
import { Form, FormFooter, Text } from "../controls/Fields";
import { useCommand } from "../controls/useAction";
import { gmTitle } from "../games";
import { useQuery, useView } from "../room/hooks";

const WHERE = "In Discord, switch on Settings › Advanced › Developer Mode, then Copy User ID on your profile.";

/** A seat's own choice to be mentioned on Discord. */
export function Mention() {
  const view = useView();
  const status = useQuery({ type: "mention.status" }, view.ofKind("notice").at(-1)?.id);
  const [user, setUser] = useState("");
  const { send, ...form } = useCommand();
  const mention = view.find("mention");
  return (
    <>
      <p>When the story waits for you and you are away, the table’s Discord channel can tell you so.</p>
      {status && !status.connected && (
        <p class="soft">
          This table does not post to Discord yet. The {gmTitle(view.game)} connects it in TV & stream.
        </p>
      )}
      {mention ? (
        <div class="panel raised row">
          <p class="grow stack" role="status">
            <strong>Mentions are on</strong>
            <span class="hint">User {mention.user}</span>
          </p>
          <CommandButton command={{ type: "mention.set", user: null }}>Turn off</CommandButton>
        </div>
      ) : (
        <Form onSubmit={() => send({ type: "mention.set", user })}>
          <Text
            label="Your Discord user ID"
            required
            hint={form.refusal ? undefined : WHERE}
            value={user}
            onInput={setUser}
          />
          <FormFooter form={form} submit="Mention me" />
        </Form>
      )}
    </>
  );
}
