import { useView } from "../../../room/hooks";
import { LeadingMeters } from "../../../spectators/Meters";
import { useAnyoneCheers } from "../../../spectators/state";
import "./spectators.css";

export function Body() {
  const cheers = useView().find("cheers");
  const cheering = useAnyoneCheers(cheers);
  return cheers && cheering ? (
    <div class="rt-widget rt-cheers">
      <LeadingMeters cheers={cheers} />
    </div>
  ) : null;
}
