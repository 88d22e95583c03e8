import { displayOf } from "../../../games/display";
import { useSettled } from "../../../room/hooks";
import { castOf, speakerOf } from "../../../stage/cast/members";
import { classes } from "../../../ui/classes";
import { Avatar, seatColour } from "../../../ui/people/Avatar";
import { characterIdOf } from "../../../ui/people/subjects";
import type { Widget } from "../widget";

const MOST_ABREAST = 5;

export const cast: Widget = {
  label: "Cast",
  size: [36, 4.2],
  Body() {
    const view = useSettled();
    const { CastBadges } = displayOf(view.game);
    const members = castOf(view);
    const speaker = speakerOf(view, members);
    const columns = Math.ceil(members.length / Math.ceil(members.length / MOST_ABREAST));
    return members.length ? (
      <ul class="rt-widget rt-cast" aria-label="The cast" style={{ gridTemplateColumns: `repeat(${columns}, auto)` }}>
        {members.map((subject) => {
          const character = characterIdOf(subject);
          const look = classes(seatColour(view, subject.seat, character), subject === speaker && "rt-speaking");
          return (
            <li key={subject.id} class={`rt-cast-member ${look}`} aria-current={subject === speaker}>
              <Avatar seat={subject.seat} subject={character} name={subject.name} />
              <div>
                <p class="serif">{subject.name}</p>
                {CastBadges && <CastBadges subject={subject} />}
              </div>
            </li>
          );
        })}
      </ul>
    ) : null;
  },
};
