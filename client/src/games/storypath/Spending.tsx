import { Minus } from "lucide";
import { Do } from "../../controls/Button";
import type { Action } from "../../protocol";
import { useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { classes } from "../../ui/look";
import { sheetOf } from "./sheets";

/** The one-tap ways to finish an open roll, each with its outcome. */
export function Ways({ action }: { action: Action }) {
  return (
    <div class="sp-ways">
      {useView()
        .offered("action.commit", { action: action.id })
        .map((way) => (
          <Do key={way.label} offer={way} look="bare" class={classes("sp-way", `sp-${way.args.outcome}`)}>
            <b>{way.label}</b>
            <span class="sp-way-outcome">{way.hint}</span>
            {way.cost > 0 && <span class="sp-price">−{way.cost} Momentum</span>}
          </Do>
        ))}
    </div>
  );
}

/** Hits placed one by one, and Momentum added point by point. */
export function Placing({ action }: { action: Action }) {
  const view = useView();
  const rules = view.one("storypath_rules");
  const { spending, complications, id } = action;
  const written = [...(sheetOf(view, action.character)?.tricks ?? []), ...rules.tricks];
  const targets = [
    ...complications.map((each, at) => ({
      on: `complication:${at}`,
      name: each.name ? `Buy off “${each.name}”` : "Buy off the Complication",
      price: String(each.rating),
      text: "",
    })),
    ...(action.throw?.tricks ?? []).map(({ name, cost, most }, at) => ({
      on: `trick:${at}`,
      name,
      price: most && most > cost ? `${cost}–${most}` : String(cost),
      text: written.find((trick) => trick.name === name)?.text ?? "",
    })),
    { on: "bolster", name: "Bolster", price: "1", text: "Each hit adds 1 Momentum to the pool." },
  ]
    .map((target) => ({
      ...target,
      place: view.offer("action.place", { action: id, on: target.on, lift: false }),
      lift: view.offer("action.place", { action: id, on: target.on, lift: true }),
    }))
    .filter(({ place, lift }) => place || lift);
  const spends = view.offered("action.spend", { action: id });
  const boost = spends.find(({ fields }) => fields.momentum);
  const rescue = spends.find(({ args }) => "rescue" in args);
  const most = Math.max(...optionsOf(boost, "momentum").map(Number));
  const explained = targets.filter(({ text, on }) => text && on !== "bolster");
  if (!targets.length && !spends.length) return null;
  return (
    <div class="sp-placing stack">
      <fieldset class="field">
        <legend class="field-label">
          {targets.length ? "Place the spare hits one by one" : "Spend point by point"}
        </legend>
        <div class="row sp-chips">
          {targets.map(({ on, name, price, text, place, lift }) => (
            <span key={on} class="sp-joined">
              <Do offer={place ?? lift} fields={{ on }} pressed={Boolean(lift)} title={text} repeats={Boolean(place)}>
                {name} <span class="sp-rating">{price}</span>
              </Do>
              {place && <Do offer={lift} fields={{ on }} icon={Minus} label={`Lift a hit from ${name}`} repeats />}
            </span>
          ))}
          <span class="sp-joined">
            {spending.momentum < most && (
              <Do offer={boost} fields={{ momentum: spending.momentum + 1 }} repeats>
                +1 hit <span class="sp-price">−1 Momentum</span>
              </Do>
            )}
            {spending.momentum > 0 && (
              <Do offer={boost} fields={{ momentum: spending.momentum - 1 }} look="quiet" repeats>
                Take back 1 Momentum
              </Do>
            )}
          </span>
          <Do offer={rescue}>
            {rescue?.label} {!spending.rescue && <span class="sp-price">−{rescue?.cost} Momentum</span>}
          </Do>
        </div>
      </fieldset>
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
