import type { Handout, Scene } from "../protocol";
import { Emphasis } from "../ui/Emphasis";

/** The text of a scene or a handout, as the stage draws it. */
export function PageText({ page }: { page: Scene | Handout }) {
  return (
    <p class="stage-prose">
      <Emphasis text={page.text} />
    </p>
  );
}
