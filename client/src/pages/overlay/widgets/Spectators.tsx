import { useView } from "../../../room/hooks";
import { LeadingMeters } from "../../../spectators/Meters";
import { PollBars, PollHead } from "../../../spectators/Poll";
import { codeOnShow, useAnyoneCheers, usePollOnShow } from "../../../spectators/state";
import { WatchCode } from "../../../spectators/WatchCode";
import type { Widget } from "../widget";

/** The poll, or else what the GM wants suggestions for. */
export const poll: Widget = {
  label: "Poll",
  size: [22, 12],
  placement: { x: 100, y: 100, scale: 1 },
  Body() {
    const shown = usePollOnShow();
    const box = useView().find("suggestion_box");
    if (shown) {
      return (
        <div class="rt-widget rt-poll" key={shown.id}>
          <PollHead poll={shown} until={shown.ends} />
          <PollBars poll={shown} />
        </div>
      );
    }
    return box ? (
      <div class="rt-widget rt-poll" key={box.id}>
        <p class="poll-status">Suggestions, please</p>
        <h2 class="poll-question">{box.prompt}</h2>
      </div>
    ) : null;
  },
};

export const cheers: Widget = {
  label: "Cheers",
  size: [15, 8],
  placement: { x: 0, y: 45, scale: 1 },
  Body() {
    const meters = useView().find("cheers");
    const cheering = useAnyoneCheers(meters);
    return meters && cheering ? (
      <div class="rt-widget rt-cheers">
        <LeadingMeters cheers={meters} />
      </div>
    ) : null;
  },
};

export const spectators: Widget = {
  label: "Spectators' code",
  size: [22, 9],
  placement: { x: 0, y: 0, scale: 1 },
  Body() {
    const view = useView();
    const [page, asked] = [codeOnShow(view), view.find("poll")];
    return page ? (
      <div class="rt-widget rt-spectators">
        <WatchCode page={page} title={asked && !asked.counts ? "Vote on your phone" : "Join in on your phone"} />
      </div>
    ) : null;
  },
};
