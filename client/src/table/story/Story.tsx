import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Choice } from "../../controls/Fields";
import { useView } from "../../room/hooks";
import { openPanel } from "../frame/navigation";
import { Archive } from "./Archive";
import { Export } from "./Export";
import { Fairness } from "./Fairness";
import { PrepareRecap } from "./Recap";
import { Tidy } from "./Tidy";
import "./story.css";

const PAGES = [
  { title: "Read it", Body: Export },
  { title: "Previously on…", Body: PrepareRecap, gmOnly: true },
  { title: "Are the dice fair?", Body: Fairness },
  { title: "Put away", Body: Archive },
  { title: "Tidy up", Body: Tidy, gmOnly: true },
];

export function Story({ close }: { close(): void }) {
  const view = useView();
  const start = view.offer("session.start");
  const [chosen, choose] = useState(0);
  const pages = PAGES.filter((page) => view.gm || !page.gmOnly);
  const Body = pages[chosen]?.Body ?? Export;
  return (
    <div class="story stack loose">
      {/* If starting a session needs fields, the game shows its own form on the stage. */}
      {start && Object.keys(start.fields).length === 0 && (
        <div class="panel row">
          <p class="grow soft">Each game session is a chapter of the story.</p>
          <CommandButton offer={start} confirm="The story goes on in a new chapter." />
          {view.offer("session.end") && <Button onClick={() => openPanel("End session")}>End session</Button>}
        </div>
      )}
      <Choice
        label="Part"
        bare
        options={pages.map(({ title }, index) => [index, title])}
        value={chosen}
        onPick={choose}
      />
      <Body close={close} />
    </div>
  );
}
