import { Vote } from "lucide";
import { PanelButton } from "../../controls/SidePanel";
import { useView } from "../../room/hooks";
import { hasVoters } from "..";
import { PollForm, type Source, useSources } from "./PollForm";

/** Each opens a poll that is ready to ask. */
export function AskButtons() {
  return (
    <section class="stack">
      <h3>Ask the spectators</h3>
      <div class="row">
        {useSources().map(([source, words]) => (
          <PanelButton key={source} opens="Poll" body={(close) => <PollForm from={source} close={close} />}>
            {words}
          </PanelButton>
        ))}
      </div>
    </section>
  );
}

/** For a page of the binder. */
export function AskFromPage({ id }: { id: string }) {
  const view = useView();
  const from: Source = `page:${id}`;
  return view.gm && hasVoters(view) ? (
    <PanelButton opens="Poll" look="quiet" icon={Vote} body={(close) => <PollForm from={from} close={close} />}>
      Make a poll of it
    </PanelButton>
  ) : null;
}
