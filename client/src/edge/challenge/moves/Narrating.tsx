import { Gift, Layers, Zap } from "lucide";
import { useState } from "preact/hooks";
import { Button, Do } from "../../../controls/Button";
import { Switch, Text, toggled } from "../../../controls/Fields";
import { useDraft } from "../../../controls/useDraft";
import { counted } from "../../../games/wording";
import type { Hand, Offer } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { maxOf, optionsOf } from "../../../room/view";
import { Die, describeDie } from "../../../ui/dice/Die";
import { Avatar } from "../../../ui/people/Avatar";
import { characterOf, charactersIn } from "../../characters/characters";
import { d6 } from "../hands";
import { ClaimTag } from "./ClaimTag";
import type { MoveProps } from "./move";

interface Spending {
  offer: Offer;
  hand: Hand;
  text: string;
  done(): void;
}

/** The dice that an offer lets a hand spend, each with its place. */
const spendable = (offer: Offer, hand: Hand) =>
  hand.dice
    .map((die, place) => ({ die: d6(die), place }))
    .filter(({ place }) => optionsOf(offer, "die").includes(place));

function One({ offer, hand, text, done }: Spending) {
  return (
    <div class="row edge-spendable">
      {spendable(offer, hand).map(({ die, place }) => (
        <Do
          key={place}
          offer={offer}
          fields={{ die: place, text }}
          look="bare"
          label={`Tell ${describeDie(die)}`}
          onDone={done}
        >
          <Die die={die} />
        </Do>
      ))}
    </div>
  );
}

function Several({ offer, hand, text, done }: Spending) {
  const [kept, setKept] = useState<number[]>([]);
  const dice = spendable(offer, hand);
  const chosen = dice.map(({ place }) => place).filter((place) => !kept.includes(place));
  const [first, ...also] = chosen;
  return (
    <div class="row edge-spendable">
      {dice.map(({ die, place }) => (
        <Button key={place} look="bare" pressed={chosen.includes(place)} onClick={() => setKept(toggled(kept, place))}>
          <Die die={die} dim={kept.includes(place)} />
        </Button>
      ))}
      <Do offer={offer} fields={{ die: first, also, text }} look="primary" disabled={first === undefined} onDone={done}>
        Tell {counted(chosen.length, "die", "dice")}
      </Do>
    </div>
  );
}

/** A 6 for someone else, or against them: tapping who spends it. */
function Aimed({ offer, hand, text, done }: Spending) {
  const view = useView();
  const [withStyle, setWithStyle] = useState(false);
  const [stranger, setStranger] = useDraft(`edge-extra:${hand.id}`, "");
  const sixes = spendable(offer, hand);
  const style = sixes.find(({ die }) => die.style);
  const plain = sixes.find(({ die }) => !die.style);
  const fields = { die: ((withStyle && style) || plain || style)?.place, text };
  const characters = charactersIn(view).filter(({ id }) => optionsOf(offer, "target").includes(id));
  const extras = view.all("card").filter(({ kind }) => kind === "extra");
  // The offer's hint is on show already, so it is no tooltip too.
  const aim = { offer, title: "", onDone: done };
  function named() {
    setStranger(null);
    done();
  }
  return (
    <>
      {offer.hint && <p class="hint">{offer.hint}</p>}
      <div class="row edge-targets">
        {characters.map(({ id, seat, name }) => (
          <Do key={id} {...aim} fields={{ ...fields, target: id }} class="with-avatar">
            <Avatar seat={seat} subject={id} name={name} /> <span class="one-line">{name}</span>
          </Do>
        ))}
        {extras.map(({ id, title }) => (
          <Do key={id} {...aim} fields={{ ...fields, extra: title }}>
            <span class="one-line">{title}</span>
          </Do>
        ))}
        <div class="row tight edge-stranger">
          <Text
            label="The Extra's name"
            bare
            max={maxOf(offer, "extra")}
            placeholder="Extra's name, if any"
            value={stranger}
            onInput={setStranger}
          />
          <Do {...aim} fields={{ ...fields, extra: stranger }} onDone={named}>
            {extras.length ? "Another Extra" : "An Extra"}
          </Do>
        </div>
      </div>
      {style && plain && <Switch label="Spend the Style 6 on it" on={withStyle} onChange={setWithStyle} />}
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
        max={maxOf(offer, "text")}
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
        {!way && <ClaimTag character={characterOf(view, hand.id)} look="quiet" />}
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
