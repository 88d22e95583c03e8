import { toCommand } from "../controls/Button";
import { Switch } from "../controls/Fields";
import { useTaps } from "../controls/useTaps";
import { useView } from "../room/hooks";
import { useKit } from "./characters/useKit";

export function HouseRules() {
  const view = useView();
  const rules: Record<string, unknown> = { ...view.one("edge_rules") };
  const { send, refusal } = useTaps();
  const offer = view.offer("rules.configure");
  return (
    <>
      {Object.entries(useKit()?.house_rules ?? {}).map(([name, wording]) => {
        const on = rules[name] === true;
        const words = on ? wording.on : wording.off;
        if (!offer) return <p key={name}>{words}</p>;
        const change = (value: boolean) => send(toCommand(offer, { [name]: value }));
        return <Switch key={name} label={wording.label} hint={words} on={on} onChange={change} />;
      })}
      {refusal}
      {view.find("challenge") && <p class="hint">The open challenge keeps the rules that it began under.</p>}
    </>
  );
}
