import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice, Text, toggled } from "../../controls/Fields";
import { useQuery, useView } from "../../room/hooks";
import type { Slots } from "../feature";
import "./story.css";

const PAGE = 50;
const ANY = "";

/** The GM chooses things by their type, maker or name, and puts them away in one step. */
export function Tidy() {
  const view = useView();
  const [type, setType] = useState(ANY);
  const [maker, setMaker] = useState(ANY);
  const [words, setWords] = useState("");
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const [listed, setListed] = useState(PAGE);
  const [done, setDone] = useState(0);
  const [refreshes, setRefreshes] = useState(0);
  // Queried only on opening and after putting away, so that the list does not change while the GM chooses.
  const contents = useQuery({ type: "archive.candidates" }, refreshes);
  if (!contents) return null;
  const wanted = words.trim().toLowerCase();
  const matching = contents.things
    .filter((thing) => type === ANY || thing.type === type)
    .filter((thing) => maker === ANY || thing.made_by === maker)
    .filter((thing) => thing.name.toLowerCase().includes(wanted))
    .reverse();
  // What a filter hides is never put away.
  const keys = matching.map(({ key }) => key).filter((key) => ticked.has(key));
  const all = keys.length === matching.length;
  const wholeSeat = all && maker !== ANY && type === ANY && !wanted;
  const types = contents.types
    .map((each) => ({ ...each, count: contents.things.filter((thing) => thing.type === each.type).length }))
    .filter(({ count }) => count > 0);
  const names = new Map(contents.makers.map(({ seat, name }) => [seat, view.seat(seat) ? name : `${name} (left)`]));
  const nouns = new Map(contents.types.map((each) => [each.type, each.noun]));

  function putAway(count: number) {
    setDone(count);
    setTicked(new Set());
    setType(ANY);
    setMaker(ANY);
    setWords("");
    setRefreshes(refreshes + 1);
  }
  return (
    <div class="stack tidy">
      <p class="soft" role="status">
        {done === 0 && "Choose what to clear off the table. It waits under “Put away”, and can come back."}
        {done === 1 && "One thing is now under “Put away”."}
        {done > 1 && `${done.toLocaleString()} things are now under “Put away”.`}
      </p>
      {types.length > 1 && (
        <Choice
          label="Kind"
          options={[
            [ANY, "All"],
            ...types.map(
              ({ type, plural, count }) =>
                [
                  type,
                  <span class="archived-name" key={type}>
                    {plural} · {count.toLocaleString()}
                  </span>,
                ] as const,
            ),
          ]}
          value={type}
          onPick={setType}
        />
      )}
      {names.size > 1 && (
        <Choice label="Made by" options={[[ANY, "Anyone"], ...names]} value={maker} onPick={setMaker} />
      )}
      {contents.things.length > 0 && <Text label="Name contains" value={words} onInput={setWords} />}
      {matching.length === 0 ? (
        <p class="empty">Nothing like that is on the table.</p>
      ) : (
        <div class="row">
          <Button onClick={() => setTicked(new Set(all ? [] : matching.map(({ key }) => key)))}>
            {all ? "Select none" : `Select all ${matching.length.toLocaleString()}`}
          </Button>
          {keys.length > 0 && (
            <CommandButton
              look="primary"
              command={{ type: "archive.put_away", ...(wholeSeat ? { made_by: maker } : { keys }) }}
              onDone={(answer) => putAway(Number(answer.count))}
            >
              Put {keys.length.toLocaleString()} away
            </CommandButton>
          )}
        </div>
      )}
      <ul class="divided-list">
        {matching.slice(0, listed).map(({ key, name, type, made_by }) => (
          <li key={key}>
            <label class="tidy-thing">
              <input
                type="checkbox"
                checked={ticked.has(key)}
                onChange={() => setTicked(new Set(toggled([...ticked], key)))}
              />
              <span class="one-line" dir="auto">
                {name}
              </span>
              <span class="hint one-line archived-name">
                {[nouns.get(type), names.get(made_by ?? ANY)].filter(Boolean).join(" · ")}
              </span>
            </label>
          </li>
        ))}
      </ul>
      {matching.length > listed && (
        <div class="row">
          <Button onClick={() => setListed(listed + 4 * PAGE)}>Show more</Button>
        </div>
      )}
    </div>
  );
}

/** In a person's dialog, for the GM. */
export function PutAwayTheirs({ subject }: Slots["SubjectTools"]) {
  const view = useView();
  const seat = view.seat(subject);
  const about = { made_by: subject };
  if (!seat || seat.gm) return null;
  return (
    <CommandButton
      offer={view.offerFor("archive.put_away", about)}
      confirm={`Every card, note, clock and character that ${seat.name} made leaves the table. They can come back from Story, under “Put away”.`}
    />
  );
}
