import { CircleHelp, MonitorPlay, Settings2, UserPlus } from "lucide";
import { useContext, useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { Dialog } from "../controls/Dialog";
import { Invite } from "../hosting/Invite";
import { TvAndStream } from "../hosting/TvAndStream";
import { useView } from "../room/hooks";
import { loadStored, saveStored } from "../room/storage";
import { type Panel, TableContext, useGame } from "./feature";
import { RoomSettings } from "./RoomSettings";

function HowToPlay() {
  const game = useGame();
  return <game.HowToPlay />;
}

const INVITE: Panel = { title: "Invite", icon: UserPlus, gmOnly: true, Body: Invite };

export function Tools() {
  const view = useView();
  const { game, features } = useContext(TableContext);
  // A new GM sees the invitation first.
  const [open, setOpen] = useState(loadStored("just-opened", "") === view.room ? INVITE.title : "");
  const every: Panel[] = [
    INVITE,
    ...(game.panels ?? []),
    ...features.flatMap((feature) => feature.panels ?? []),
    { title: "TV & stream", icon: MonitorPlay, gmOnly: true, wide: true, Body: TvAndStream },
    { title: "Settings", icon: Settings2, Body: RoomSettings },
    { title: "How to play", icon: CircleHelp, Body: HowToPlay },
  ];
  const panels = every.filter((panel) => view.gm || !panel.gmOnly);
  const shown = panels.find(({ title }) => title === open);
  function close() {
    saveStored("just-opened", null);
    setOpen("");
  }
  return (
    <>
      <nav class="tools" aria-label="Tools">
        {panels.map(({ title, icon }) => (
          <Button key={title} look="bare" class="tool" icon={icon} onClick={() => setOpen(title)}>
            {title}
          </Button>
        ))}
      </nav>
      {shown && (
        <Dialog title={shown.title} wide={shown.wide} onClose={close}>
          <shown.Body close={close} />
        </Dialog>
      )}
    </>
  );
}
