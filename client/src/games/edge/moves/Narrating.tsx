import { Gift, Layers, Zap } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../../controls/Button";
import { Switch, Text, toggled } from "../../../controls/Fields";
import { useDraft } from "../../../controls/useDraft";
import type { Hand, HandDie, Offer } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { optionsOf } from "../../../room/view";
import { Avatar } from "../../../ui/Avatar";
import { Die, describeDie } from "../../../ui/Die";
import { counted } from "../../wording";
import { held } from "../challenge";
import { charactersIn } from "../characters";
import { d6 } from "../pieces";
import type { MoveProps } from "./move";

interface Spending {
  offer: Offer;
  hand: Hand;
  text: string;
  done(): void;
}

const dieAt = (hand: Hand, place: number) => d6(hand.dice[place] as HandDie);

function One({ offer, hand, text, done }: Spending) {
  return (
    <div class="row edge-spendable">
      {held(hand).map((die) => (
        <Do
          key={die}
          offer={offer}
          fields={{ die, text }}
          look="bare"
          label={`Tell ${describeDie(dieAt(hand, die))}`}
          onDone={done}
        >
          <Die die={dieAt(hand, die)} />
        </Do>
      ))}
    </div>
  );
}

function Several({ offer, hand, text, done }: Spending) {
  const [kept, setKept] = useState<number[]>([]);
  const chosen = held(hand).filter((place) => !kept.includes(place));
  const [die, ...also] = chosen;
  return (
    <div class="row edge-spendable">
      {held(hand).map((place) => (
        <Button key={place} look="bare" pressed={chosen.includes(place)} onClick={() => setKept(toggled(kept, place))}>
          <Die die={dieAt(hand, place)} dim={kept.includes(place)} />
        </Button>
      ))}
      <Do offer={offer} fields={{ die, also, text }} look="primary" disabled={die === undefined} onDone={done}>
        Tell {counted(chosen.length, "die", "dice")}
      </Do>
    </div>
  );
}

/** A 6 for someone else, or against them: tapping who spends it. */
function Aimed({ offer, hand, text, done }: Spending) {
  const view = useView();
  const [withStyle, setWithStyle] = useState(false);
  const sixes = optionsOf(offer, "die") as number[];
  const style = sixes.find((place) => hand.dice[place]?.style);
  const plain = sixes.find((place) => place !== style);
  const die = (withStyle ? style : plain) ?? style;
  const characters = charactersIn(view).filter(({ id }) => optionsOf(offer, "target").includes(id));
  const extras = view.all("card").filter(({ kind }) => kind === "extra");
  return (
    <>
      {offer.hint && <p class="hint">{offer.hint}</p>}
      <div class="row edge-targets">
        {characters.map(({ id, seat, name }) => (
          <Do key={id} offer={offer} fields={{ die, text, target: id }} class="with-avatar" title="" onDone={done}>
            <Avatar seat={seat} subject={id} name={name} /> <span class="one-line">{name}</span>
          </Do>
        ))}
        {[...extras.map(({ title }) => title), ""].map((extra) => (
          <Do key={extra} offer={offer} fields={{ die, text, target: "extra", extra }} title="" onDone={done}>
            {extra || (extras.length ? "Another Extra" : "An Extra")}
          </Do>
        ))}
      </div>
      {style !== undefined && plain !== undefined && (
        <Switch label="Spend the Style 6 on it" on={withStyle} onChange={setWithStyle} />
      )}
    </>
  );
}

const OTHER_WAYS = [
  ["give", "Give a 6", Gift],
  ["dictate", "Dictate a failure", Zap],
  ["several", "Several at once", Layers],
] as const;

export function Narrating({ hand }: MoveProps) {
  const view = useView();
  const [text, setText] = useDraft(`edge-narration:${hand.id}`, "");
  const [picked, setPicked] = useState<(typeof OTHER_WAYS)[number][0]>();
  const using = (use: string) => view.offer("die.spend", { hand: hand.id, use });
  const own = using("own");
  const offers = { give: using("give"), dictate: using("dictate"), several: own?.fields.also && own };
  const way = picked && offers[picked] ? picked : undefined;
  const offer = way ? offers[way] : own;
  const Way = way === "several" ? Several : way ? Aimed : One;
  function done() {
    setText(null);
    setPicked(undefined);
  }
  return (
    <>
      <Text
        label="What happens?"
        bare
        rows={1}
        max={10_000}
        placeholder={
          way === "give" || way === "dictate"
            ? "Tell it, then tap who it is for"
            : "Say it or write it, then tap its die"
        }
        value={text}
        onInput={setText}
      />
      <div class="edge-spending">
        <div class="stack edge-move">{offer && <Way offer={offer} hand={hand} text={text} done={done} />}</div>
        <div class="row edge-ways">
          {OTHER_WAYS.filter(([name]) => offers[name]).map(([name, words, icon]) => (
            <Button
              key={name}
              look="quiet"
              icon={icon}
              pressed={name === way}
              onClick={() => setPicked(name === way ? undefined : name)}
            >
              {words}
            </Button>
          ))}
        </div>
      </div>
    </>
  );
}
