import { Sparkle } from "lucide";
import { type ButtonProps, CommandButton } from "../../../controls/Button";
import type { EdgeCharacter } from "../../../protocol";
import { useView } from "../../../room/hooks";
import { TagDice } from "../../characters/attributes";

export function ClaimTag({ character, look }: { character?: EdgeCharacter } & Pick<ButtonProps, "look">) {
  const view = useView();
  if (!character) return null;
  const about = { character: character.id };
  return (
    <CommandButton
      offer={view.offerFor("tag.claim", about)}
      look={look}
      icon={Sparkle}
      title={`I played it: ${character.tag}`}
    >
      {character.tag_claims ? "Tag asked" : "My Tag"}
      <TagDice count={character.tag_dice} />
    </CommandButton>
  );
}
