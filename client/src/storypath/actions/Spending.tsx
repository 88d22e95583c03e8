import { Minus } from "lucide";
import { CommandButton } from "../../controls/Button";
import { Group } from "../../controls/Fields";
import type { Action, Offer } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { useKit } from "../kit";
import { Price } from "../momentum/Price";
import { sheetOf } from "../sheets/sheets";
import { trickPrice } from "../wording";

/** The one-tap ways to finish an open roll, each with its outcome. */
export function CommitOptions({ action }: { action: Action }) {
  return (
    <div class="sp-commits tiles">
      {useView()
        .offered("action.commit", { action: action.id })
        .map((way) => (
          <CommandButton key={way.label} offer={way} look="bare" class={classes("sp-commit", `sp-${way.args.outcome}`)}>
            <b>{way.label}</b>
            <span class="sp-commit-outcome">{way.hint}</span>
            <Price of={way} />
          </CommandButton>
        ))}
    </div>
  );
}

/** Turns an offer's Momentum total into one hit more or fewer, so that quick taps each count. */
function asChange({ args }: Offer, action: Action): object {
  if (typeof args.momentum !== "number") return {};
  return { momentum: undefined, momentum_by: Math.sign(args.momentum - action.spending.momentum) };
}

/** Hits placed one by one, and Momentum added point by point. */
export function Placing({ action }: { action: Action }) {
  const view = useView();
  const rules = view.one("storypath_rules");
  const { bolster } = useKit();
  const { complications, id } = action;
  const free = action.tally?.outcome === "phenomenal";
  const written = [...(sheetOf(view, action.character)?.tricks ?? []), ...rules.tricks];
  const targets = [
    ...complications.map((each, at) => ({
      on: `complication:${at}`,
      name: each.name ? `Buy off “${each.name}”` : "Buy off the Complication",
      price: String(each.rating),
      text: "",
    })),
    ...(action.throw?.tricks ?? []).map((trick, at) => ({
      on: `trick:${at}`,
      name: trick.name,
      price: free ? "" : trickPrice(trick),
      text: written.find(({ name }) => name === trick.name)?.text ?? "",
    })),
    { on: "bolster", name: bolster.name, price: trickPrice(bolster), text: bolster.text },
  ]
    .map((target) => ({
      ...target,
      place: view.offer("action.place", { action: id, on: target.on, lift: false }),
      lift: view.offer("action.place", { action: id, on: target.on, lift: true }),
    }))
    .filter(({ place, lift }) => place || lift);
  const spends = view.offered("action.spend", { action: id });
  const explained = targets.filter(({ text }) => text);
  if (!targets.length && !spends.length) return null;
  return (
    <div class="sp-placing sp-chips stack">
      <Group
        label={free ? "Take any Tricks" : targets.length ? "Place the spare hits one by one" : "Spend point by point"}
      >
        {targets.map(({ on, name, price, text, place, lift }) => (
          <span key={on} class="sp-joined">
            <CommandButton
              offer={place ?? lift}
              fields={{ on }}
              pressed={Boolean(lift)}
              title={text}
              repeats={Boolean(place)}
            >
              {name} <span class="sp-rating">{price}</span>
            </CommandButton>
            {place && (
              <CommandButton offer={lift} fields={{ on }} icon={Minus} label={`Lift a hit from ${name}`} repeats />
            )}
          </span>
        ))}
        {spends.map((spend) => (
          <CommandButton
            key={spend.label}
            offer={spend}
            fields={asChange(spend, action)}
            look={spend.cost ? undefined : "quiet"}
            repeats={"momentum" in spend.args}
          >
            {spend.label} <Price of={spend} />
          </CommandButton>
        ))}
      </Group>
      {explained.length > 0 && (
        <details class="sp-more">
          <summary>What these Tricks do</summary>
          {explained.map(({ name, text }) => (
            <p key={name} class="hint">
              <b>{name}.</b> {text}
            </p>
          ))}
        </details>
      )}
    </div>
  );
}
