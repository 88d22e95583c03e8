import { CommandButton } from "../../controls/Button";
import type { Art, Sheet } from "../../protocol";
import { useView } from "../../room/hooks";
import { TraitSection } from "./TraitSection";

function artTerms({ cost, grant, at_least, below }: Art): string {
  const terms = [
    cost && `−${cost} Momentum`,
    grant && `+${grant} Momentum`,
    at_least && `needs ${at_least} in the pool`,
    below !== null && `with the pool below ${below}`,
  ];
  return terms.filter(Boolean).join(", ");
}

export function Arts({ title, sheet, onDone }: { title: string; sheet: Sheet; onDone?: () => void }) {
  const view = useView();
  return (
    <TraitSection title={title}>
      {sheet.arts.map((art) => (
        <div key={art.name} class="row sp-trait">
          <p class="grow">
            <b>{art.name}</b> <span class="sp-rating block">{artTerms(art)}</span>
            <span class="hint block">{art.text}</span>
          </p>
          <CommandButton
            class="no-print"
            offer={view.offerFor("art.use", { character: sheet.id, art: art.name })}
            label={`Use ${art.name}`}
            onDone={onDone}
          >
            Use
          </CommandButton>
        </div>
      ))}
    </TraitSection>
  );
}
