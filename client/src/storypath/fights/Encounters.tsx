import { Archive, Pencil, Plus, Swords } from "lucide";
import { CommandButton } from "../../controls/Button";
import { Choice, Text, toggled } from "../../controls/Fields";
import { PanelButton } from "../../controls/SidePanel";
import { useEdit } from "../../controls/useEdit";
import type { Encounter } from "../../protocol";
import { useView } from "../../room/hooks";
import { showStage } from "../../table/frame/navigation";
import { DraftForm } from "../DraftForm";
import { useKit } from "../kit";
import { sheetOf, sheetsIn } from "../sheets/sheets";
import { FoePicker, foeWords } from "./FoePicker";

/** Starts the fight, or in one brings the encounter in as reinforcements. */
function Start({ encounter: { id, title }, close }: { encounter: Encounter; close(): void }) {
  const fighting = useView().find("fight");
  const words = fighting ? "Bring in" : "Start";
  return (
    <CommandButton
      icon={Swords}
      label={`${words} ${title}`}
      command={{ type: fighting ? "fight.join" : "fight.start", encounter: id, roll: true }}
      onDone={() => {
        close();
        showStage();
      }}
    >
      {words}
    </CommandButton>
  );
}

function Editor({ encounter, close }: { encounter?: Encounter; close(): void }) {
  const view = useView();
  const { title = "", foes = [], characters = [] } = { ...encounter };
  const edit = useEdit({
    name: `encounter:${encounter?.id ?? "new"}`,
    current: { title, foes, characters },
    update: (fields) => ({ type: "encounter.save", encounter: encounter?.id, ...fields }),
    create: !encounter && ((fields) => ({ type: "encounter.save", ...fields })),
    done: close,
  });
  const others = sheetsIn(view).filter(({ kind }) => kind !== "full");
  return (
    <DraftForm edit={edit}>
      <Text
        label="Title"
        required
        focus={!encounter}
        max={useKit().bounds.phrase.max}
        value={edit.value.title}
        onInput={(title) => edit.change({ title })}
      />
      {others.length > 0 && (
        <Choice
          label="From your cast"
          options={others.map(({ id, name }) => [id, name] as const)}
          value={edit.value.characters}
          onPick={(id) => edit.change({ characters: toggled(edit.value.characters, id) })}
        />
      )}
      <FoePicker foes={edit.value.foes} onChange={(foes) => edit.change({ foes })} />
      <div class="row">
        <CommandButton
          offer={encounter && view.offerFor("encounter.remove", { encounter: encounter.id })}
          look="quiet"
          icon={Archive}
          onDone={close}
        />
      </div>
    </DraftForm>
  );
}

function EncounterRow({ encounter, close }: { encounter: Encounter; close(): void }) {
  const view = useView();
  const cast = encounter.characters.flatMap((id) => sheetOf(view, id)?.name ?? []);
  return (
    <div class="row tight encounter">
      <p class="grow">
        <span class="serif clamped">{encounter.title}</span>
        <span class="hint clamped">{[...cast, foeWords(encounter.foes)].filter(Boolean).join(", ")}</span>
      </p>
      <PanelButton
        look="quiet"
        icon={Pencil}
        label={`Edit ${encounter.title}`}
        opens={encounter.title}
        body={(done) => <Editor encounter={encounter} close={done} />}
      />
      <Start encounter={encounter} close={close} />
    </div>
  );
}

export function EncounterRows({ close }: { close(): void }) {
  return (
    <>
      {useView()
        .all("encounter")
        .map((encounter) => (
          <EncounterRow key={encounter.id} encounter={encounter} close={close} />
        ))}
    </>
  );
}

export function Encounters({ close }: { close(): void }) {
  return (
    <>
      <p class="hint">Only you see these. Starting one makes its adversaries and rolls initiative.</p>
      <EncounterRows close={close} />
      <div class="row">
        <PanelButton icon={Plus} opens="New encounter" body={(done) => <Editor close={done} />}>
          Prepare an encounter
        </PanelButton>
      </div>
    </>
  );
}

/** An encounter by id. */
export function EncounterPanel({ id, close }: { id: string; close(): void }) {
  const encounter = useView().find("encounter", id);
  return encounter ? <EncounterRow encounter={encounter} close={close} /> : null;
}
