import type { Entry } from "../../protocol";
import { useSettled } from "../../room/hooks";
import { storyLines } from "../../room/showing/storyLines";
import { useElapsed } from "../../room/useElapsed";
import type { View } from "../../room/view";
import { classes } from "../../ui/classes";
import { Emphasis } from "../../ui/Emphasis";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { useStage } from "../context";
import { PAGE_SECONDS, Paged } from "../Paged";
import "./words.css";

const LEAST_SECONDS = 60;
/** The fewest letters on a page, so that a line stays until all its pages have been shown. */
const PAGE_LETTERS = 80;

interface Speaker {
  name: string;
  seat: string | null;
  character: string | null;
  /** The GM speaks for them, so they stand on the other side. */
  npc: boolean;
}

const isSubtitle = (entry: Entry) => entry.story && "said" in entry && entry.said !== "";

function speakerOf(entry: Entry): Speaker | undefined {
  if (entry.kind === "speech") return entry.description ? undefined : { ...entry, seat: entry.by };
  if (!("said" in entry) || entry.kind === "emote") return undefined;
  const character = "character" in entry ? entry.character : null;
  return { name: entry.name, seat: "seat" in entry ? entry.seat : entry.by, character, npc: false };
}

function wordsOf(entry: Entry): string {
  return "said" in entry && entry.kind !== "emote" ? entry.said : entry.text;
}

/** The story's lines since the scene began. */
function linesOfScene(view: View): Entry[] {
  const lines = storyLines(view);
  return lines.slice(lines.map(({ kind }) => kind).lastIndexOf("scene") + 1);
}

/** The entry, for as long as it takes to read. */
function useWhileFresh(entry: Entry | undefined): Entry | undefined {
  const seconds = LEAST_SECONDS + Math.floor((entry?.text.length ?? 0) / PAGE_LETTERS) * PAGE_SECONDS;
  return useElapsed(entry?.id ?? 0, seconds) ? undefined : entry;
}

function Portrait({ name, seat, character, npc }: Speaker) {
  return (
    <span class={classes("subtitle-portrait", npc && "subtitle-npc")}>
      {/* A made-up name has no portrait, and must not borrow the GM's. */}
      <Avatar seat={seat} subject={character ?? (npc ? "" : null)} name={name} />
    </span>
  );
}

/**
 * The latest narration, and under it the latest other line. Chat never interrupts a narration. While the stage is
 * `quiet` the play shows its own events, so the other line is only ever chat. While it is `crowded`, or
 * quiet on a phone, words from before the latest roll give their room to the dice.
 */
export function Subtitles({ quiet, crowded, narrow }: { quiet: boolean; crowded: boolean; narrow: boolean }) {
  const view = useSettled();
  const { compact } = useStage();
  const rolled =
    crowded || (compact && quiet)
      ? (view
          .ofKind("roll")
          .filter(({ mode }) => mode !== "inline")
          .pop()?.id ?? 0)
      : 0;
  const lines = linesOfScene(view).filter(({ id }) => id > rolled);
  const latest = lines.filter(isSubtitle).pop();
  const others = lines.filter((entry) => entry.id > (latest?.id ?? 0) && (!quiet || entry.kind === "chat"));
  const told = useWhileFresh(latest);
  const last = others.pop();
  // A poll that is still up shows its own result.
  const other = useWhileFresh(last?.id === view.find("poll")?.entry ? undefined : last);
  const speaker = told && speakerOf(told);
  const voice = view.find("voice");
  const npc = voice ? { ...voice, seat: null, npc: true } : speaker?.npc ? speaker : undefined;
  const silent = npc && !(speaker?.npc && speaker.name === npc.name);
  if (!told && !other && !npc) return null;
  return (
    <div class={classes("subtitles", narrow && "subtitles-narrow", quiet && "subtitles-quiet")}>
      <div class="subtitle-row">
        {speaker && !speaker.npc && quiet && !narrow && <Portrait key={speaker.name} {...speaker} />}
        {told && (
          <div
            key={told.id}
            class={classes(
              "subtitle glass",
              speaker ? seatColour(view, speaker.seat, speaker.character) : "subtitle-unnamed",
            )}
          >
            {speaker && <p class="subtitle-name">{speaker.name}</p>}
            <Paged
              class="serif"
              height={compact ? 4 : narrow ? 6.6 : quiet ? 3.3 : 5.6}
              largest={narrow ? 1.25 : 1.7}
              least={narrow ? 1 : quiet ? 1.25 : 1.4}
            >
              <Emphasis text={wordsOf(told)} />
            </Paged>
          </div>
        )}
        {npc && (
          <div key={npc.name} class={classes("subtitle-guest", silent && "subtitle-silent")}>
            <Portrait {...npc} />
            {silent && <p class="subtitle-guest-name serif glass">{npc.name}</p>}
          </div>
        )}
      </div>
      {other && (
        <div key={other.id} class="subtitle-other serif glass">
          <Paged height={narrow ? 2.7 : 1.6} largest={narrow ? 1 : 1.2}>
            <Emphasis text={other.text} />
          </Paged>
        </div>
      )}
    </div>
  );
}
