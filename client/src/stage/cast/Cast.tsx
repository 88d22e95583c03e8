import { useLayoutEffect, useRef } from "preact/hooks";
import { displayOf } from "../../games/display";
import { useSettled } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import { characterIdOf, type Subject } from "../../ui/people/subjects";
import { Openable, useStage } from "../context";
import { PageNumber, usePagedItems } from "../Paged";
import { useBox } from "../useBox";
import { castOf, speakerOf } from "./members";
import "./cast.css";

/** The least width of a member, in em: with a name, and as a portrait alone. */
const NAMED_WIDTH = 6.3;
const PORTRAIT_WIDTH = 2.7;
/** The least width for a name beside its portrait. */
const BESIDE_WIDTH = 12;
/** The most that a member takes, and how much larger a roomy cast's names are. Both as in the style sheet. */
const FULL_WIDTH = 12;
const ROOMY_SCALE = 1.2;
/** The most that a member of a small cast takes, and how much smaller its name is. Both as in the style sheet. */
const SMALL_WIDTH = 7;
const SMALL_SCALE = 0.86;
/** About how wide a letter of a name is, in em. */
const LETTER_WIDTH = 0.56;

const wordsFit = (name: string, letters: number): boolean => name.split(/[ -]/).every((word) => word.length <= letters);

/** Whether a name breaks into at most two lines under its portrait, and none of them within a word. */
function fitsBelow(name: string, width: number): boolean {
  const letters = (width - 1) / LETTER_WIDTH;
  return name.length <= 2 * letters && wordsFit(name, letters);
}

function Member({ subject, speaks, named }: { subject: Subject; speaks: boolean; named: boolean }) {
  const view = useSettled();
  const { compact } = useStage();
  const { CastBadges } = displayOf(view.game);
  const character = characterIdOf(subject);
  return (
    <li class={classes("cast-member", seatColour(view, subject.seat, character), speaks && "cast-speaks")}>
      <Openable id={subject.id} class="cast-portrait">
        <Avatar seat={subject.seat} subject={character} name={subject.name} />
        <span class="visually-hidden">{speaks ? `${subject.name} has the story` : subject.name}</span>
      </Openable>
      <div class="cast-plate glass">
        {named && (
          <span class="cast-name serif" aria-hidden="true">
            {subject.name}
          </span>
        )}
        {named && speaks && (
          <span class="cast-speaking eyebrow" aria-hidden="true">
            Has the story
          </span>
        )}
        {CastBadges && !compact && <CastBadges subject={subject} />}
      </div>
    </li>
  );
}

/**
 * The cast along the bottom. A `small` one leaves the height to the play, and drops names that do not fit beside,
 * unless there is height for `namesBelow`.
 */
export function Cast({ small, namesBelow }: { small: boolean; namesBelow: boolean }) {
  const view = useSettled();
  const { em, compact } = useStage();
  const [ref, { width }] = useBox();
  const cast = castOf(view);
  const speaker = speakerOf(view, cast);
  const places = Math.max(2, Math.floor(width / em / (compact ? PORTRAIT_WIDTH : NAMED_WIDTH)));
  const { shown, ...paging } = usePagedItems(cast, cast.length < places ? places : places - 1);
  const members = speaker && !shown.includes(speaker) ? [...shown, speaker] : shown;
  const each = width / em / Math.max(1, members.length);
  // Long names would make a close row tall, so they go beside their portraits, in as many rows as that takes.
  const inRows = !small && each < BESIDE_WIDTH && !members.every(({ name }) => fitsBelow(name, each));
  const rows = inRows ? Math.ceil(BESIDE_WIDTH / each) : 1;
  const beside = inRows || (small && !compact && each >= BESIDE_WIDTH);
  const smallWidth = Math.min(each, SMALL_WIDTH) / SMALL_SCALE;
  const named = !small || beside || (namesBelow && members.every(({ name }) => fitsBelow(name, smallWidth)));

  const light = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const lit = ref.current?.querySelector<HTMLElement>(".cast-speaks");
    if (lit && light.current) light.current.style.transform = `translateX(${lit.offsetLeft + lit.offsetWidth / 2}px)`;
  }, [ref, speaker?.id, members.length, width, small, rows]);

  const roomyLetters = (Math.min(each - 0.4, FULL_WIDTH) - 1.4) / ROOMY_SCALE / LETTER_WIDTH;
  const roomy = each >= 10 && members.every(({ name }) => wordsFit(name, roomyLetters));
  const look = beside ? "cast-beside" : small ? "cast-small" : roomy ? "cast-roomy" : "cast-close";
  return (
    <div
      class={classes("cast", look, inRows && "cast-rows")}
      style={{ "--member-width": `${100 / Math.ceil(members.length / rows)}%` }}
      ref={ref}
    >
      {speaker && <div class={`cast-light ${seatColour(view, speaker.seat, speaker.id)}`} ref={light} />}
      <ul class="cast-members" aria-label="The cast">
        {members.map((subject) => (
          <Member key={subject.id} subject={subject} speaks={subject === speaker} named={named} />
        ))}
      </ul>
      {width > 0 && paging.count > 1 && (
        <div class="cast-pages glass">
          <PageNumber {...paging} />
        </div>
      )}
    </div>
  );
}
