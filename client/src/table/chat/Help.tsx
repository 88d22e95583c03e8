import { Button } from "../../controls/Button";
import { gmTitle } from "../../games";
import { useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";

const topics = (gm: string): Record<string, [line: string, meaning: string][]> => ({
  "Who sees it": [
    ["/r 2d6+3", "Everyone, and the stream"],
    ["/gmr 1d20", `You and the ${gm}, who can reveal it`],
    ["/br 1d20", `Only the ${gm}`],
    ["/sr 1d20", "Only you"],
    ["/reply Agreed", "Whoever last whispered to you"],
    ["/ooc back in five", "The table, like plain chat"],
    ["I hit for [[2d6]]", "Whoever sees the message"],
    ["**bold** *italic*", "Also ~~struck~~ and `code`"],
  ],
  "In the story, for everyone": [
    ["/ic Stand back!", "Your character says it"],
    ["/me bows", "Your character does it"],
    ["/as Guard Halt!", `The ${gm} speaks as anyone`],
    ["/desc Rain falls.", `The ${gm} narrates`],
  ],
  "Dice, as in Roll20 or Foundry": [
    ["/r 1d20+5 # Stealth", "Say what it is for"],
    ["/r 2d20kh", "Keep the highest; kl, the lowest"],
    ["/r 4d6d1", "Drop the lowest"],
    ["/r 7d10>8", "Count 8 or more"],
    ["/r 3d6!", "Sixes explode"],
    ["/r 2d6ro<2", "Reroll 1s and 2s, once"],
    ["/r floor(8d6/2)", "Half, rounded down"],
    ["/r 4dF", "Fate dice; d% is a hundred"],
  ],
});

/** Each example puts itself in the chat box. */
export function Help({ onPick }: { onPick(line: string): void }) {
  const view = useView();
  const others = view.all("seat").filter(({ id }) => id !== view.you.seat);
  return (
    <>
      <p class="soft">Tap an example to try it. In the empty box, ↑ brings back your earlier lines.</p>
      <div class="chat-help tiles">
        {Object.entries(topics(gmTitle(view.game))).map(([title, examples]) => (
          <section key={title}>
            <h3 class="eyebrow">{title}</h3>
            {examples.map(([line, meaning]) => (
              <Button key={line} look="bare" class="list-row" onClick={() => onPick(line)}>
                <code>{line}</code> <span class="hint">{meaning}</span>
              </Button>
            ))}
          </section>
        ))}
      </div>
      <h3 class="eyebrow">Whisper: /w and a name, or several with commas</h3>
      <div class="row">
        {others.map(({ id, name }) => (
          <Button key={id} class="with-avatar" onClick={() => onPick(`/w "${name}" `)}>
            <Avatar seat={id} /> {name}
          </Button>
        ))}
      </div>
    </>
  );
}
