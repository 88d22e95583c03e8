import type { EntryOf } from "../../room/view";
import { direction } from "../../ui/direction";
import { Avatar } from "../../ui/people/Avatar";
import { Formatted } from "./Formatted";

export function Message({
  message,
  continues,
}: {
  message: EntryOf<"chat" | "emote" | "whisper">;
  continues?: boolean;
}) {
  const said = <Formatted parts={message.parts.length ? message.parts : [message.said]} />;
  if (message.kind === "emote") {
    // The server leaves the space out of "Ana's hand shakes".
    const space = message.text.startsWith(`${message.name} `) && " ";
    return (
      <p class="line-text serif prose" dir={direction(message.name) && direction(message.text)}>
        <b>{message.name}</b>
        {space}
        {said}
      </p>
    );
  }
  return (
    <>
      {!continues && (
        <p class="line-who">
          <Avatar seat={message.by} name={message.name} />
          <b class="one-line">{message.name}</b>
        </p>
      )}
      <p class="line-text line-inset prose" dir={direction(message.said)}>
        {message.kind === "chat" && message.ooc && <span class="badge">out of character</span>}
        {said}
      </p>
    </>
  );
}
