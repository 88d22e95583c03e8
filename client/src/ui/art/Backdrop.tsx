import type { Scene } from "../../protocol";
import "./backdrop.css";

/** Fills its positioned parent with the backdrop of `scene`, or with the room's if there is none. */
export function Backdrop({ scene }: { scene?: Scene }) {
  return <div class="backdrop" data-backdrop={scene?.backdrop} aria-hidden="true" />;
}
