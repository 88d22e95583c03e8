import { useView } from "../../../room/hooks";
import { lazyBody, type Widget } from "../widget";

const PollBox = lazyBody(() => import("./PollBox"));
const CheersBox = lazyBody(() => import("./CheersBox"));
const CodeBox = lazyBody(() => import("./CodeBox"));

export const poll: Widget = {
  label: "Poll",
  size: [22, 12],
  placement: { x: 100, y: 100, scale: 1 },
  Body(props) {
    const view = useView();
    return (view.find("poll") ?? view.find("suggestion_box")) ? <PollBox {...props} /> : null;
  },
};

export const cheers: Widget = {
  label: "Cheers",
  size: [15, 8],
  placement: { x: 0, y: 45, scale: 1 },
  Body: (props) => (useView().find("cheers") ? <CheersBox {...props} /> : null),
};

export const spectators: Widget = {
  label: "Spectators' code",
  size: [22, 9],
  placement: { x: 0, y: 0, scale: 1 },
  Body: (props) => (useView().find("spectators_glimpse")?.key ? <CodeBox {...props} /> : null),
};
