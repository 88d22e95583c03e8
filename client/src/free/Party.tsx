import { Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { SidePanel } from "../controls/SidePanel";
import { useView } from "../room/hooks";
import { DocumentPanel } from "../table/frame/documents";
import { Avatar } from "../ui/people/Avatar";
import { charactersIn, counterText } from "./characters";
import { SheetEditor } from "./SheetEditor";
import "./sheet.css";

export function Party() {
  const view = useView();
  const [adding, setAdding] = useState(false);
  const [opened, open] = useState<string>();
  const characters = charactersIn(view);
  const add = view.offer("character.create");
  const needsOne = !view.gm && !characters.some(({ seat }) => seat === view.you.seat);
  function made(id?: string) {
    setAdding(false);
    open(id);
  }
  return (
    <section class="stack" aria-label="Characters">
      {characters.length > 0 && (
        <div>
          <h2 class="eyebrow">Characters</h2>
          <ul class="people">
            {characters.map(({ id, name, seat, counters }) => {
              const under = [view.seat(seat)?.name, ...counters.map((each) => `${each.name} ${counterText(each)}`)];
              return (
                <li key={id}>
                  <Button look="bare" class="list-row person free-member" onClick={() => open(id)}>
                    <Avatar seat={seat} subject={id} name={name} />
                    <span class="grow">
                      <span class="serif block one-line">{name}</span>
                      <span class="hint block one-line">{under.filter(Boolean).join(" · ")}</span>
                    </span>
                  </Button>
                </li>
              );
            })}
          </ul>
        </div>
      )}
      {add && (
        <Button look={needsOne ? "primary" : undefined} icon={Plus} onClick={() => setAdding(true)}>
          {add.label}
        </Button>
      )}
      {adding && (
        <SidePanel title="Add a character" onClose={() => setAdding(false)}>
          <SheetEditor done={made} />
        </SidePanel>
      )}
      {opened && characters.some(({ id }) => id === opened) && (
        <DocumentPanel key={opened} id={opened} close={() => open(undefined)} />
      )}
    </section>
  );
}
