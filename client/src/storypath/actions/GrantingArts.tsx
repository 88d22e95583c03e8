import { CommandButton } from "../../controls/Button";
import type { Action } from "../../protocol";
import { useTumbling, useView } from "../../room/hooks";
import { sheetsIn } from "../sheets/sheets";

/** On anyone's open roll that fails or finds the pool empty: the Arts with which this seat can add Momentum. */
export function GrantingArts({ action }: { action: Action }) {
  const view = useView();
  const tumbling = useTumbling(action.throw?.roll ?? 0);
  const needed = action.tally && (action.tally.outcome === "failure" || view.one("momentum").pool === 0);
  const offerOf = (character: string, art: string) => view.offerFor("art.use", { character, art });
  const arts = sheetsIn(view)
    .flatMap((sheet) =>
      sheet.arts.map((art) => ({
        sheet,
        art,
        offer: offerOf(sheet.id, art.name),
      })),
    )
    .filter(({ art, offer }) => offer && art.grant > art.cost);
  if (!action.spends || !needed || tumbling || !arts.length) return null;
  return (
    <fieldset class="field">
      <legend class="field-label">Add Momentum with an Art</legend>
      <div class="row sp-chips">
        {arts.map(({ sheet, art, offer }) => (
          <CommandButton key={`${sheet.id}:${art.name}`} offer={offer} title={art.text}>
            {sheet.name}: {art.name} <span class="sp-rating">+{art.grant - art.cost}</span>
          </CommandButton>
        ))}
      </div>
    </fieldset>
  );
}
