import { House, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../controls/Button";
import { DialogButton } from "../controls/Dialog";
import { Choice, Form, Switch, Text } from "../controls/Fields";
import { useAction } from "../controls/useAction";
import { useEdit } from "../controls/useEdit";
import { useTaps } from "../controls/useTaps";
import { base } from "../room/address";
import { useRoom, useView } from "../room/hooks";
import { request } from "../room/http";
import { forgetRoom } from "../room/knownRooms";
import { loadStored, saveStored } from "../room/storage";
import { Icon } from "../ui/Icon";
import { applyTheme, type Theme } from "../ui/theme";
import { useGame } from "./feature";
import { usePreference } from "./preferences";
import { Slot } from "./Slot";

function ThisDevice() {
  const { game } = useView();
  const [theme, setTheme] = useState(loadStored<Theme>("theme", "dark"));
  const [rattle, setRattle] = usePreference("dice-sound");
  const [chime, setChime] = usePreference("turn-chime");
  function pick(picked: Theme) {
    saveStored("theme", picked);
    setTheme(picked);
    applyTheme(game, picked);
  }
  return (
    <section class="stack">
      <h3>On this device</h3>
      <Choice<Theme>
        label="Theme"
        options={[
          ["dark", "Lamplight"],
          ["light", "Daylight"],
        ]}
        value={theme}
        onPick={pick}
      />
      <Switch label="Dice rattle" on={rattle} onChange={setRattle} />
      <Switch label="Chime and buzz on my move" on={chime} onChange={setChime} />
    </section>
  );
}

function TheRoom() {
  const settings = useView().one("settings");
  const edit = useEdit({
    name: "room-title",
    current: { title: settings.title },
    update: (fields) => ({ type: "room.configure", ...fields }),
  });
  const { send, refusal } = useTaps();
  return (
    <section class="stack">
      <h3>The room</h3>
      <Form class="row tight bottom" onSubmit={edit.save}>
        <Text grow label="Title" required value={edit.value.title} onInput={(title) => edit.change({ title })} />
        <Button submit busy={edit.busy} disabled={!edit.changed}>
          Rename
        </Button>
      </Form>
      {edit.refusal}
      <Switch
        label="Real dice"
        hint="Players may type in faces that they rolled by hand. Such rolls say so."
        on={settings.physical_dice}
        onChange={(physical_dice) => send({ type: "room.configure", physical_dice })}
      />
      {refusal}
      <Slot name="Settings" />
    </section>
  );
}

function ConfirmDelete() {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  async function remove() {
    await request("DELETE", `api/rooms/${view.room}`, { token: connection.token });
    forgetRoom(view.room);
    location.assign(base);
  }
  return (
    <>
      <p>
        “{view.one("settings").title}” goes for good, for everyone, with its story, sheets and pictures. Only a backup
        can bring it back.
      </p>
      <div class="row end">
        {refusal}
        <Button look="danger" icon={Trash2} busy={busy} onClick={() => run(remove)}>
          Delete it for good
        </Button>
      </div>
    </>
  );
}

function ConfirmForget() {
  const { room } = useView();
  function forget() {
    forgetRoom(room);
    location.assign(base);
  }
  return (
    <>
      <p>The seat stays at the table, but this browser forgets it. Open the invitation again to take another.</p>
      <div class="row end">
        <Button look="danger" onClick={forget}>
          Forget it on this device
        </Button>
      </div>
    </>
  );
}

export function RoomSettings() {
  const { gm } = useView();
  const { HouseRules } = useGame();
  return (
    <div class="stack loose">
      <ThisDevice />
      {gm && <TheRoom />}
      {HouseRules && (
        <section class="stack">
          <h3>House rules</h3>
          <HouseRules />
        </section>
      )}
      <div class="row spread">
        <a class="button" href={base}>
          <Icon of={House} /> My tables
        </a>
        {gm && (
          <DialogButton look="danger" opens="Delete this room?" body={() => <ConfirmDelete />}>
            Delete this room
          </DialogButton>
        )}
        {!gm && (
          <DialogButton look="quiet" opens="Forget this seat?" body={() => <ConfirmForget />}>
            This is not my seat
          </DialogButton>
        )}
      </div>
    </div>
  );
}
