import { DoorOpen } from "lucide";
import { CommandButton } from "../controls/Button";
import { useView } from "../room/hooks";
import { Icon } from "../ui/Icon";

/** Requests to join, for the GM to answer. */
export function Knocks() {
  const view = useView();
  return view.all("knock").map(({ id, name, claims }) => (
    <div key={id} class="panel inbox row knock" role="status">
      <Icon of={DoorOpen} />
      <p class="grow">
        {claims ? "Someone asks for the seat of " : ""}
        <b>{name}</b>
        {claims ? ". Is it them?" : " is knocking."}
      </p>
      <CommandButton offer={view.offer("knock.answer", { knock: id, accept: true })} look="primary" />
      <CommandButton offer={view.offer("knock.answer", { knock: id, accept: false })} look="quiet" />
    </div>
  ));
}
