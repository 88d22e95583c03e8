import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { classes } from "../../ui/classes";
import { Avatar } from "../../ui/people/Avatar";
import { liveScene } from "../../ui/stage/Scene";
import { attributesOf, Phrase, TagDice } from "./attributes";

const LONG_PHRASE = 80;
const MOST_IN_A_LINE = 4;
const MOST_CHARACTERS = 12;
/** Whether the TV shows the setting: it has a phrase, and there is no scene or handout to show. */
export const settingOnShow = (view: View): boolean =>
  attributesOf(view.one("edge_setting")).some(({ phrase }) => phrase) && !liveScene(view) && !view.find("handout");

/** The characters, with the Tag dice that lie in front of them. */
function Characters() {
  const view = useView();
  const characters = view.all("character_glimpse").slice(0, MOST_CHARACTERS);
  const tips = view.one("tips").dice;
  return (
    <ul class={classes("edge-tv-characters", characters.length > MOST_IN_A_LINE && "edge-tv-compact")}>
      {characters.map((character) => (
        <li key={character.id}>
          <Avatar seat={character.seat} subject={character.id} name={character.name} />
          <span class="serif one-line">{character.name}</span>
          {"tag_dice" in character && <TagDice count={character.tag_dice} />}
        </li>
      ))}
      {tips > 0 && (
        <li>
          <span class="eyebrow">Tips</span>
          <TagDice count={tips} />
        </li>
      )}
    </ul>
  );
}

/** Between challenges: the world of the story, and who is in it. */
export function TvSetting() {
  return (
    <section class="edge-tv" aria-label="The setting">
      <ul class="edge-tv-setting">
        {attributesOf(useView().one("edge_setting")).map((attribute) => (
          <li key={attribute.name} class={attribute.phrase.length > LONG_PHRASE ? "edge-tv-long-phrase" : undefined}>
            <Phrase {...attribute} />
          </li>
        ))}
      </ul>
      <Characters />
    </section>
  );
}
