import type { EntryOf } from "../../room/view";
import { direction } from "../../ui/direction";
import { Avatar } from "../../ui/people/Avatar";
import { Formatted } from "./Formatted";

export function Message({
  message,
  continues,
}: {
  message: EntryOf<"chat" | "emote" | "speech" | "whisper">;
  continues?: boolean;
}) {
  const said = (
    <>
      <Formatted parts={message.parts.length ? message.parts : [message.said]} />
      {message.edited && <span class="line-edited">(edited)</span>}
    </>
  );
  if (message.kind === "emote") {
    // The server leaves the space out of "Ana's hand shakes".
    const name = message.character_name || message.name;
    const space = message.text.startsWith(`${name} `) && " ";
    return (
      <p class="line-text serif prose" dir={direction(name) && direction(message.text)}>
        <b>{name}</b>
        {space}
        {said}
      </p>
    );
  }
  if (message.kind === "speech" && message.description) {
    return (
      <p class="line-text line-description serif prose" dir={direction(message.said)}>
        {said}
      </p>
    );
  }
  // An empty subject keeps the person's own portrait off a made-up name.
  const subject = message.kind === "speech" ? (message.character ?? (message.npc ? "" : null)) : null;
  return (
    <>
      {!continues && (
        <p class="line-who">
          <Avatar seat={message.by} subject={subject} name={message.name} />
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
