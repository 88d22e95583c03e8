import { Gift, Layers, Zap } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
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
import { WithPrompt } from "./Prompt";

/** In a larger hand, equal dice share one button. */
const MOST_SINGLE_DICE = 4;

interface SpendProps {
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

function SpendOne({ offer, hand, text, done }: SpendProps) {
  const dice = spendable(offer, hand);
  const buttons = dice.flatMap((each) => {
    const equal = dice.filter(({ die }) => die.face === each.die.face && die.style === each.die.style);
    if (dice.length <= MOST_SINGLE_DICE) return { ...each, count: 1 };
    return each === equal[0] ? { ...each, count: equal.length } : [];
  });
  return (
    <div class="row edge-spendable">
      {buttons.map(({ die, place, count }) => (
        <CommandButton
          key={place}
          offer={offer}
          fields={{ die: place, text }}
          look="bare"
          label={count > 1 ? `Tell ${describeDie(die)} ×${count}` : `Tell ${describeDie(die)}`}
          onDone={done}
        >
          <Die die={die} />
          {count > 1 && <span class="edge-die-count">×{count}</span>}
        </CommandButton>
      ))}
    </div>
  );
}

function SpendSeveral({ offer, hand, text, done }: SpendProps) {
  const [kept, setKept] = useState<number[]>([]);
  const dice = spendable(offer, hand);
  const chosen = dice.map(({ place }) => place).filter((place) => !kept.includes(place));
  const [die, ...also] = chosen;
  const fields = { die, also, text };
  return (
    <div class="row edge-spendable">
      {dice.map(({ die, place }) => (
        <Button key={place} look="bare" pressed={chosen.includes(place)} onClick={() => setKept(toggled(kept, place))}>
          <Die die={die} dim={kept.includes(place)} />
        </Button>
      ))}
      <CommandButton offer={offer} fields={fields} look="primary" disabled={!chosen.length} onDone={done}>
        Tell {counted(chosen.length, "die", "dice")}
      </CommandButton>
    </div>
  );
}

/** Spends a 6 for or against someone. Tapping the target sends the command. */
function SpendOnTarget({ offer, hand, text, done }: SpendProps) {
  const view = useView();
  const [withStyle, setWithStyle] = useState(false);
  const [extraName, setExtraName] = useDraft(`edge-extra:${hand.id}`, "");
  const sixes = spendable(offer, hand);
  const style = sixes.find(({ die }) => die.style);
  const plain = sixes.find(({ die }) => !die.style);
  const fields = { die: ((withStyle && style) || plain || style)?.place, text };
  const characters = charactersIn(view).filter(({ id }) => optionsOf(offer, "target").includes(id));
  const extras = view.all("card").filter(({ kind }) => kind === "extra");
  // The offer's hint is already shown above, so the tooltip is cleared.
  const aim = { offer, title: "", onDone: done };
  function named() {
    setExtraName(null);
    done();
  }
  return (
    <>
      {offer.hint && <p class="hint">{offer.hint}</p>}
      <div class="row edge-targets">
        {characters.map(({ id, seat, name }) => (
          <CommandButton key={id} {...aim} fields={{ ...fields, target: id }} class="with-avatar">
            <Avatar seat={seat} subject={id} name={name} /> <span class="one-line">{name}</span>
          </CommandButton>
        ))}
        {extras.map(({ id, title }) => (
          <CommandButton key={id} {...aim} fields={{ ...fields, extra: title }}>
            <span class="one-line">{title}</span>
          </CommandButton>
        ))}
        <div class="row tight edge-extra-name">
          <Text
            grow
            label="The Extra's name"
            bare
            max={maxOf(offer, "extra")}
            placeholder="Extra's name, if any"
            value={extraName}
            onInput={setExtraName}
          />
          <CommandButton {...aim} fields={{ ...fields, extra: extraName }} onDone={named}>
            {extras.length ? "Another Extra" : "An Extra"}
          </CommandButton>
        </div>
      </div>
      {style && plain && <Switch label="Spend the Style 6 on it" on={withStyle} onChange={setWithStyle} />}
    </>
  );
}

const OTHER_USES = [
  ["give", "Give a 6", Gift],
  ["dictate", "Dictate a failure", Zap],
  ["several", "Several at once", Layers],
] as const;

export function Narrating({ hand }: MoveProps) {
  const view = useView();
  const [text, setText] = useDraft(`edge-narration:${hand.id}`, "");
  const [picked, setPicked] = useState<(typeof OTHER_USES)[number][0]>();
  const using = (use: string) => view.offer("die.spend", { hand: hand.id, use });
  const own = using("own");
  const offers = { give: using("give"), dictate: using("dictate"), several: own?.fields.also && own };
  const way = picked && offers[picked] ? picked : undefined;
  const offer = way ? offers[way] : own;
  const Spend = way === "several" ? SpendSeveral : way ? SpendOnTarget : SpendOne;
  function done() {
    setText(null);
    setPicked(undefined);
  }
  return (
    <>
      <WithPrompt hand={hand}>
        <Text
          grow
          label="What happens?"
          bare
          rows={1}
          max={maxOf(offer, "text")}
          placeholder={way === "give" || way === "dictate" ? "Tell it, then tap for whom" : "Tell it, then tap its die"}
          value={text}
          onInput={setText}
        />
      </WithPrompt>
      <div class="edge-spending row">
        <div class="stack edge-move">{offer && <Spend offer={offer} hand={hand} text={text} done={done} />}</div>
        {!way && <ClaimTag character={characterOf(view, hand.id)} look="quiet" />}
        <div class="row edge-more-actions">
          {OTHER_USES.filter(([name]) => offers[name]).map(([name, words, icon]) => (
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
