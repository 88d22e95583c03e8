import { CommandButton } from "../../controls/Button";
import { useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";
import { charactersIn } from "../characters/characters";

export function Inbox() {
  const view = useView();
  const offer = view.offer("tag.answer");
  const asking = charactersIn(view).filter(({ id }) => view.offer("tag.answer", { character: id }));
  if (asking.length === 0) return null;
  return (
    <section class="panel inbox stack" aria-label="Tag dice to approve">
      {asking.map(({ id, seat, name, tag, tag_claims }) => (
        <div key={id} class="row">
          <Avatar seat={seat} subject={id} name={name} />
          <p class="grow edge-tag-claim">
            <b>{name}</b> played their Tag{tag_claims > 1 && ` ${tag_claims} times`}: <i>{tag}</i>
          </p>
          <CommandButton look="primary" offer={offer} fields={{ character: id, accept: true }}>
            Give the die
          </CommandButton>
          <CommandButton look="quiet" offer={offer} fields={{ character: id, accept: false }}>
            Not this time
          </CommandButton>
        </div>
      ))}
    </section>
  );
}
