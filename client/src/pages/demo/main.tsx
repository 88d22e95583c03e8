import "../../ui/theme.css";
import "../../controls/controls.css";
import { useEffect, useState } from "preact/hooks";
import { base } from "../../room/address";
import { api, type Refusal } from "../../room/http";
import { start } from "../../ui/start";
import { applyTheme } from "../../ui/theme";
import type { Recording } from "./recording";
import { Show } from "./Show";
import "./demo.css";

const game = new URLSearchParams(location.search).get("game") || "edge";

function Demo() {
  const [recording, setRecording] = useState<Recording>();
  const [problem, setProblem] = useState("");
  const [viewing, setViewing] = useState(0);
  useEffect(() => {
    const failed = ({ message }: Refusal) => setProblem(message);
    api<Recording>("GET", `api/demos/${encodeURIComponent(game)}`).then(setRecording, failed);
  }, []);
  if (recording) return <Show key={viewing} recording={recording} onAgain={() => setViewing(viewing + 1)} />;
  return (
    <main class="demo demo-waiting">
      <h1 class="soft">{problem ? "The demo did not start" : "Setting the scene…"}</h1>
      <p role="status">{problem}</p>
      {problem && <a href={base}>Back to Roundtale</a>}
    </main>
  );
}

applyTheme(game, "dark");
document.title = "A demo · Roundtale";
start(<Demo />);
