import type { Poll } from "../protocol";
import { useView } from "../room/hooks";
import { useStage } from "../stage/context";
import { Layer } from "../stage/Layer";
import type { Layers } from "../stage/layers";
import { Paged } from "../stage/Paged";
import { useLayerBox } from "../stage/useBox";
import { LeadingMeters } from "./Meters";
import { PollBars, PollHead } from "./Poll";
import { codeOnShow, useAnyoneCheers, usePollOnShow } from "./state";
import { WatchCode } from "./WatchCode";
import "./stage-column.css";

/** The panel's padding and its page number, in em. */
const TRIM = 3;

function PagedPoll({ poll }: { poll: Poll }) {
  const { height } = useLayerBox();
  const seated = Boolean(useStage().onOpen);
  const parts = (
    <>
      <PollHead poll={poll} until={poll.ends} />
      <PollBars poll={poll} />
    </>
  );
  return (
    <div class="spectators-box glass">
      {seated ? (
        parts
      ) : (
        <Paged key={poll.id} height={height - TRIM} largest={1.3} least={1}>
          {parts}
        </Paged>
      )}
    </div>
  );
}

/** What the spectators are doing, and their code, for the side of the stage. */
export function useSpectatorsColumn(): Pick<Layers, "spectators" | "watchCode" | "polling"> {
  const view = useView();
  const poll = usePollOnShow();
  const cheers = view.find("cheers");
  const cheering = useAnyoneCheers(cheers);
  const code = view.you.seat ? undefined : codeOnShow(view);
  const box = view.gm ? undefined : view.find("suggestion_box");
  const watchCode = code && (
    <div class="spectators-box glass">
      <WatchCode page={code} title={poll && !poll.counts ? "Vote on your phone" : "Join in on your phone"} />
    </div>
  );
  if (!poll && !cheering && !box) return { watchCode };
  const spectators = (
    <>
      {poll && (
        <Layer class="spectators-poll">
          <PagedPoll poll={poll} />
        </Layer>
      )}
      {!poll && box && (
        <div class="spectators-box glass">
          <p class="soft">Suggestions, please</p>
          <p class="spectators-prompt serif">{box.prompt}</p>
        </div>
      )}
      {!poll && !box && cheers && cheering && (
        <div class="spectators-box glass">
          <LeadingMeters cheers={cheers} />
        </div>
      )}
    </>
  );
  return { spectators, watchCode, polling: Boolean(poll) };
}
