import type { ComponentType } from "preact";
import { useContext } from "preact/hooks";
import { type Slots, TableContext } from "./feature";

/** Renders each feature's component for one of the `Slots`. */
export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  const filling = useContext(TableContext).features.map(
    (feature) => feature[name] as ComponentType<object> | undefined,
  );
  return <>{filling.map((Part, index) => Part && <Part key={index} {...props} />)}</>;
}
