import { CommandButton } from "../../controls/Button";
import { useView } from "../../room/hooks";

export const useSavedRolls = () => useView().find("saved_rolls")?.rolls ?? [];

export function SavedRolls({ onRoll }: { onRoll(): void }) {
  const rolls = useSavedRolls();
  if (!rolls.length) return null;
  return (
    <fieldset class="saved-rolls" aria-label="Saved rolls">
      {rolls.map(({ name, text }) => (
        <CommandButton key={name} command={{ type: "chat.say", text }} title={text} onDone={onRoll}>
          <span class="one-line">{name}</span>
        </CommandButton>
      ))}
    </fieldset>
  );
}
