import { Fragment } from "preact";
import { useContext } from "preact/hooks";
import { RoomContext } from "../../room/hooks";
import { classes } from "../../ui/classes";
import { SafetyCover } from "../../ui/stage/Safety";
import { heightInRem } from "./fit";
import { type Options, placementOf } from "./options";
import { WholeStage, WIDGETS, type WidgetName } from "./widgets/index";

// Streamers have framed their video around this order, so it never changes. Later widgets go under the dice.
const STACK_END: WidgetName[] = ["ticker", "clocks", "order"];
const LOWER_THIRD: WidgetName[] = ["narrator", "momentum"];
const MOST_ROLLS = 3;
/** In rem: a roll's height, and what each widget of the stack leaves less of. */
const ROLL_HEIGHT = 10;
const WIDGET_HEIGHT = 4;

/** The widgets, in the stack or where they were placed. While `arranging`, each has a box that the builder measures. */
export function Widgets({ options, arranging }: { options: Options; arranging: boolean }) {
  const connected = Boolean(useContext(RoomContext));
  const placed = options.widgets.filter((name) => placementOf(options, name));
  const stacked = options.widgets.filter((name) => !placed.includes(name));
  // Placed dice keep to the box that they were given, since nothing around them gives way.
  const free = placed.includes("dice") ? 0 : heightInRem() - WIDGET_HEIGHT * stacked.length;
  const props = { hold: options.hold, rolls: Math.max(1, Math.min(MOST_ROLLS, Math.floor(free / ROLL_HEIGHT))) };

  function draw(name: WidgetName) {
    const { Body, size } = WIDGETS[name];
    const at = placementOf(options, name);
    const body = connected && <Body {...props} />;
    if (!at && !arranging) return <Fragment key={name}>{body}</Fragment>;
    const style = {
      "--usual-width": `${size[0]}rem`,
      "--usual-height": `${size[1]}rem`,
      ...(at && { "--x": `${at.x}%`, "--y": `${at.y}%`, "--scale": String(at.scale) }),
    };
    const look = classes("overlay-box", at && "overlay-placed", arranging && "overlay-arranging");
    return (
      <div key={name} class={look} data-widget={name} style={style}>
        {body}
      </div>
    );
  }
  const inStack = (name: WidgetName) => stacked.includes(name);
  return (
    <>
      {connected && options.stage && <WholeStage {...props} />}
      {stacked.filter((name) => ![...STACK_END, ...LOWER_THIRD].includes(name)).map(draw)}
      {STACK_END.filter(inStack).map(draw)}
      <div class="rt-third">{LOWER_THIRD.filter(inStack).map(draw)}</div>
      {placed.map(draw)}
      <div class="rt-break">{connected && <SafetyCover />}</div>
    </>
  );
}
