import { DoorOpen } from "lucide";
import { Do } from "../controls/Button";
import { useView } from "../room/hooks";
import { Icon } from "../ui/Icon";

/** Who is at the door, for the GM. It is pinned in view, since they can do nothing but wait. */
export function Knocks() {
  const view = useView();
  return (
    <>
      {view.all("knock").map(({ id, name, claims }) => (
        <div key={id} class="panel inbox row knock" role="status">
          <Icon of={DoorOpen} />
          <p class="grow">
            {claims ? "Someone asks for the seat of " : ""}
            <b>{name}</b>
            {claims ? ". Is it them?" : " is knocking."}
          </p>
          <Do offer={view.offer("knock.answer", { knock: id, accept: true })} look="primary" />
          <Do offer={view.offer("knock.answer", { knock: id, accept: false })} look="quiet" />
        </div>
      ))}
    </>
  );
}
