import { Eye } from "lucide";
import type { Sheet } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { Icon } from "../../../ui/Icon";
import { sheetOf } from "../../sheets/sheets";
import type { Terms } from "./terms";

/** Says, before an open roll is made, which hidden characters it would show to everyone. */
export function RevealWarning({ actors, terms }: { actors: readonly Sheet[]; terms: Terms }) {
  const opponent = sheetOf(useView(), terms.against?.opponent);
  const names = [...actors, opponent].flatMap((sheet) => (sheet?.hidden ? [sheet.name] : []));
  if (terms.secret || !names.length) return null;
  return (
    <p class="sp-reveal-warning" role="status">
      <Icon of={Eye} /> This roll shows {new Intl.ListFormat("en").format(names)} to everyone. Make it secret to keep
      them hidden.
    </p>
  );
}
