import { Ellipsis } from "lucide";
import { CommandButton } from "../../controls/Button";
import { Group } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import type { Hand } from "../../protocol";
import { useView } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { attributesOf, Phrase } from "../characters/attributes";
import { characterOf } from "../characters/characters";

function HandTools({ hand, close }: { hand: Hand; close(): void }) {
  const view = useView();
  const about = { hand: hand.id };
  const character = characterOf(view, hand.id);
  const strike = view.offer("hand.strike", about);
  const roll = { entry: hand.roll };
  return (
    <>
      {strike && character && (
        <Group label="Tap an attribute that does not fit, to strike it from this roll">
          <div class="edge-phrases grow">
            {attributesOf(character).map((attribute) => {
              const struck = hand.struck.includes(attribute.name);
              return (
                <CommandButton
                  key={attribute.name}
                  offer={strike}
                  fields={{ ...about, attribute: attribute.name, struck: !struck }}
                  look="bare"
                  class={classes("edge-phrase stack", struck && "struck")}
                  pressed={struck}
                >
                  <Phrase {...attribute} />
                </CommandButton>
              );
            })}
          </div>
        </Group>
      )}
      <div class="row">
        {(["hand.sit_out", "hand.skip", "hand.give_turn", "hand.discard"] as const).map((type) => (
          <CommandButton key={type} offer={view.offerFor(type, about)} onDone={close} />
        ))}
        <CommandButton offer={view.offerFor("hand.void", roll)} look="danger" onDone={close} />
      </div>
    </>
  );
}

/** What the GM may do to a hand. */
export function Overrules({ hand }: { hand: Hand }) {
  const view = useView();
  const about = { hand: hand.id };
  const any =
    view.offer("hand.strike", about) ??
    view.offer("hand.discard", about) ??
    view.offer("hand.void", { entry: hand.roll });
  if (!any) return null;
  const body = (close: () => void) => <HandTools hand={hand} close={close} />;
  return <PanelButton look="quiet" icon={Ellipsis} label={`Overrule for ${hand.name}`} opens={hand.name} body={body} />;
}
