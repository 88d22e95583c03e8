import { Coffee, Pause, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useView } from "../../room/hooks";
import { Icon } from "../Icon";
import "./safety.css";

const CARDS = {
  x_card: {
    icon: X,
    title: "The X-card is on the table",
    text: "Leave that out of the story, and go another way. Nobody has to say who asked, or why.",
  },
  pause: { icon: Pause, title: "The game is paused", text: "Someone needs a moment. Carry on when everyone is ready." },
  break: { icon: Coffee, title: "A short break", text: "We will be right back." },
};

/** Covers the screen while a safety call is up. */
export function SafetyCover({ children }: { children?: ComponentChildren }) {
  const { call } = useView().one("safety");
  if (!call) return null;
  const { icon, title, text } = CARDS[call];
  return (
    <div class="safety-cover" role="alert">
      <span class="safety-card">
        <Icon of={icon} />
      </span>
      <h2>{title}</h2>
      <p class="soft">{text}</p>
      {children}
    </div>
  );
}
