import { Minus, Plus } from "lucide";
import type { Command } from "../protocol";
import { Button } from "./Button";
import { Group, type StepperProps } from "./Fields";
import { useTaps } from "./useTaps";

interface Props extends Omit<StepperProps, "onChange"> {
  command(by: number): Command;
}

/** A stepper for a number that the room holds. Each tap sends a change, so quick taps and other people's all count. */
export function LiveStepper({ value, min, max, command, ...group }: Props) {
  const { send, waiting, offline, refusal } = useTaps();
  // While commands are pending `value` is stale, so the limits cannot disable the buttons.
  const step = (by: number, atEnd: boolean) => ({
    disabled: atEnd && !waiting,
    busy: offline,
    onClick: () => send(command(by)),
  });
  return (
    <>
      <Group {...group}>
        <span class="stepper">
          <Button icon={Minus} label={`${group.label}: less`} {...step(-1, value <= min)} />
          <output aria-busy={waiting}>{value}</output>
          <Button icon={Plus} label={`${group.label}: more`} {...step(1, value >= max)} />
        </span>
      </Group>
      {refusal}
    </>
  );
}
