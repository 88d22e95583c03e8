import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Choice, Text } from "../../controls/Fields";
import { capital } from "../../games/wording";
import { base } from "../../room/address";
import { Emblem } from "../../ui/art/Emblem";
import { EMBLEM_GROUPS } from "./emblemGroups";
import "./emblem-picker.css";

type Group = keyof typeof EMBLEM_GROUPS;

const MOST_FOUND = 40;
const GROUPS = Object.keys(EMBLEM_GROUPS) as Group[];
const namesIn = (group: Group) => EMBLEM_GROUPS[group].split(/\s+/);
const titleOf = (name: string) => capital(name.replaceAll("-", " "));

/** Every emblem's name, fetched at the first search. Until then, those of the groups. */
function useAllNames(wanted: boolean): string[] {
  const [names, setNames] = useState<string[]>();
  useEffect(() => {
    if (!wanted || names) return;
    fetch(`${base}assets/emblem-names.txt`)
      .then(async (response) => response.ok && setNames((await response.text()).split("\n")))
      .catch(() => undefined);
  }, [wanted, names]);
  return names ?? GROUPS.flatMap(namesIn);
}

/** Whole words come first, so that "cat" finds the cat before the catapult. */
function search(names: string[], words: string[]): string[] {
  const rank = (name: string) => words.filter((word) => !name.split("-").includes(word)).length * 100 + name.length;
  return names.filter((name) => words.every((word) => name.includes(word))).sort((a, b) => rank(a) - rank(b));
}

/** Emblems by group, and a search of all of them. */
export function EmblemPicker({ value, onPick }: { value?: string; onPick(name: string): void }) {
  const [group, setGroup] = useState(GROUPS.find((each) => namesIn(each).includes(value ?? "")) ?? "People");
  const [typed, setTyped] = useState("");
  const words = typed.toLowerCase().match(/[\p{L}\d]+/gu);
  const all = useAllNames(Boolean(words));
  const names = words ? search(all, words) : namesIn(group);
  const tooMany = `The first ${MOST_FOUND} of ${names.length} are shown. Type more to narrow them.`;
  return (
    <>
      <Text label="Search 4,000 emblems" placeholder="wolf, crown, rocket…" value={typed} onInput={setTyped} />
      {!words && (
        <div class="emblem-groups">
          <Choice
            label="Kind"
            bare
            options={GROUPS.map((each) => [each, each] as const)}
            value={group}
            onPick={setGroup}
          />
        </div>
      )}
      <fieldset class="emblem-tiles" aria-label="Emblems">
        {names.slice(0, MOST_FOUND).map((name) => (
          <Button
            key={name}
            look="bare"
            label={titleOf(name)}
            title={titleOf(name)}
            pressed={name === value}
            onClick={() => onPick(name)}
          >
            <Emblem name={name} />
          </Button>
        ))}
      </fieldset>
      <p class="hint" role="status">
        {names.length > MOST_FOUND && tooMany}
        {!names.length && "No emblem has that name. Try another word."}
      </p>
      <p class="hint">
        Icons from game-icons.net,{" "}
        <a href={`${base}assets/licences.txt`} target="_blank" rel="noreferrer">
          CC BY 3.0
        </a>
      </p>
    </>
  );
}
