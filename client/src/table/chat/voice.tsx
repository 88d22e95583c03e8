import { Drama, Eye, X } from "lucide";
import { CommandButton } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { PanelOnTopButton } from "../../controls/SidePanel";
import { useView } from "../../room/hooks";
import type { View } from "../../room/view";
import { Avatar } from "../../ui/people/Avatar";
import type { Feature, Slots } from "../feature";

const VoicePicker = lazy(async () => (await import("./VoicePicker")).VoicePicker);

/** The characters and Extras that no player plays, newest first. */
export function npcs(view: View): { id: string; name: string; hidden: boolean }[] {
  const characters = view
    .all("character")
    .filter(({ seat }) => view.seat(seat)?.gm ?? true)
    .map((each) => ({ id: each.id, name: each.name, hidden: "hidden" in each && each.hidden }));
  const extras = view
    .all("card")
    .filter(({ kind }) => kind === "extra")
    .map(({ id, title }) => ({ id, name: title, hidden: false }));
  return [...characters, ...extras].toSorted((a, b) => b.id.localeCompare(a.id));
}

/** Above the GM's chat box: whom their lines come from. */
export function VoiceBar() {
  const view = useView();
  const voice = view.find("voice");
  if (!view.offer("voice.take")) return null;
  const hidden = voice?.character ? null : voice?.subject;
  return (
    <div class={voice ? "voice-bar voice-taken row tight" : "voice-bar row tight"}>
      <PanelOnTopButton
        look="quiet"
        icon={voice ? undefined : Drama}
        opens="Speak as"
        body={(close) => <VoicePicker close={close} />}
      >
        {voice && <Avatar seat={null} subject={voice.subject ?? ""} name={voice.name} />}
        <span class="one-line">{voice ? `Speaking as ${voice.name}` : "Speak as…"}</span>
      </PanelOnTopButton>
      {hidden && (
        <CommandButton
          look="quiet"
          icon={Eye}
          label="Show their portrait"
          confirm="Show them to everyone?"
          command={{ type: "character.edit", character: hidden, hidden: false }}
        />
      )}
      <CommandButton offer={view.offer("voice.drop")} look="quiet" icon={X} label="Speak as myself" />
    </div>
  );
}

function SpeakAs({ subject }: Slots["SubjectTools"]) {
  const view = useView();
  if (!view.gm || !npcs(view).some(({ id }) => id === subject)) return null;
  if (view.find("voice")?.subject === subject) return <CommandButton offer={view.offer("voice.drop")} icon={Drama} />;
  return (
    <CommandButton command={{ type: "voice.take", subject }} icon={Drama}>
      Speak as them
    </CommandButton>
  );
}

export const voice: Feature = {
  SubjectTools: SpeakAs,
  panels: [
    {
      place: "Cast",
      title: "Speak as",
      hint: "An NPC steps onto the stage",
      icon: Drama,
      gmOnly: true,
      Body: VoicePicker,
    },
  ],
};
