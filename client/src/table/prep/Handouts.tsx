import { Archive, Pencil, ScrollText } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { Group, toggled } from "../../controls/Fields";
import { SidePanel } from "../../controls/SidePanel";
import { gmTitle } from "../../games";
import { Upload } from "../../hosting/Upload";
import type { Handout, Offer } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { handoutOnShow } from "../../room/handouts";
import { useListener, useView } from "../../room/hooks";
import { Listeners } from "../../room/listeners";
import { loadStored, saveStored } from "../../room/storage";
import { optionsOf, type View } from "../../room/view";
import { Icon } from "../../ui/Icon";
import { SubjectName, subjectsIn } from "../stage/Tokens";
import { PageList } from "./PageList";
import { TitleAndTextForm } from "./TitleAndTextForm";

const readEvents = new Listeners<string>();
const readKey = (view: View) => `handouts-read:${view.room}:${view.you.seat}`;

function markRead(view: View, id: string): void {
  const read = loadStored<string[]>(readKey(view), []);
  if (read.includes(id)) return;
  saveStored(readKey(view), [...read, id]);
  readEvents.emit(id);
}

function whoSees(view: View, { id, audience, seats, author }: Handout): string {
  if (audience === "public") return id === handoutOnShow(view)?.id ? "On show" : "Public";
  if (audience === "table") return "Whole table";
  const named = [...new Set([author, ...seats])].filter((seat) => seat && seat !== view.you.seat);
  const others = [...named.map((seat) => view.seat(seat)?.name), ...(view.gm ? [] : [`the ${gmTitle(view.game)}`])];
  return others.length ? `You and ${others.join(", ")}` : "Only you";
}

function Sharing({ handout, offer }: { handout: Handout; offer: Offer }) {
  const view = useView();
  const chip = (audience: Handout["audience"], words: string) =>
    optionsOf(offer, "audience").includes(audience) && (
      <CommandButton offer={offer} fields={{ handout: handout.id, audience }} pressed={handout.audience === audience}>
        {words}
      </CommandButton>
    );
  return (
    <Group label="Who sees it" hint={view.gm ? undefined : `The ${gmTitle(view.game)} can read every note.`}>
      {chip("gm", handout.author ? `Its writer and the ${gmTitle(view.game)}` : "Only me")}
      {subjectsIn(view, offer, "seats")
        .filter(({ id }) => id !== handout.author)
        .map((person) => (
          <CommandButton
            key={person.id}
            class="with-avatar"
            offer={offer}
            fields={{
              handout: handout.id,
              audience: "seats",
              seats: toggled(handout.seats, person.id),
              was: { seats: handout.seats },
            }}
            pressed={handout.seats.includes(person.id)}
          >
            <SubjectName subject={person} />
          </CommandButton>
        ))}
      {chip("table", "The whole table")}
      {chip("public", "The TV and stream too")}
    </Group>
  );
}

function OpenHandout({ handout }: { handout: Handout }) {
  const view = useView();
  const [editing, setEditing] = useState(false);
  const { id, picture, text, title } = handout;
  const about = { handout: id };
  const sharing = view.offer("handout.show", about);
  useEffect(() => markRead(view, id), [view, id]);
  if (editing) {
    return <TitleAndTextForm name="handout" page={handout} textLabel="Text" done={() => setEditing(false)} />;
  }
  return (
    <>
      {(picture || text) && (
        <div class="handout">
          {picture && (
            <a href={pictureUrl(picture)} target="_blank" rel="noreferrer" title="Open at full size">
              <img src={pictureUrl(picture)} width={picture.width} height={picture.height} alt={title} />
            </a>
          )}
          {text && <p class="prose serif">{text}</p>}
        </div>
      )}
      {sharing ? (
        <>
          <Sharing handout={handout} offer={sharing} />
          <div class="row">
            <Upload target={`handout:${id}`} />
            <Button look="quiet" icon={Pencil} onClick={() => setEditing(true)}>
              Reword
            </Button>
            <CommandButton offer={view.offerFor("handout.retire", about)} look="quiet" icon={Archive} />
          </div>
        </>
      ) : (
        <p class="eyebrow">{whoSees(view, handout)}</p>
      )}
    </>
  );
}

export function Handouts() {
  const view = useView();
  return (
    <PageList
      pages={view.all("handout")}
      icon={ScrollText}
      all="All handouts"
      add="Write a note"
      empty="Letters, maps and notes are kept here. Write one, then choose who sees it."
      badge={(handout) => ({ words: whoSees(view, handout), active: handout.audience !== "gm" })}
      form={(done) => (
        <TitleAndTextForm
          name="handout"
          textLabel="Text"
          create={(wording) => ({ type: "handout.write", ...wording })}
          done={(answer) => done(answer?.handout)}
        />
      )}
      open={(handout) => <OpenHandout handout={handout} />}
    />
  );
}

/** Unread handouts, as buttons on the stage. Opening them by itself would take the focus from someone typing. */
export function NewHandouts() {
  const view = useView();
  const [openId, open] = useState("");
  const [, setLastRead] = useState("");
  useListener(readEvents, setLastRead);
  const read = loadStored<string[]>(readKey(view), []);
  const shown = view.ofKind("handout").filter(({ by, handout }) => by !== view.you.seat && !read.includes(handout));
  const fresh = view.all("handout").filter(({ id }) => shown.some(({ handout }) => handout === id));
  const opened = view.find("handout", openId);
  return (
    <>
      {fresh.slice(-3).map(({ id, title, picture }) => (
        <Button key={id} look="bare" class="panel inbox new-handout" onClick={() => open(id)}>
          <span class="tile-art">{picture ? <img src={pictureUrl(picture)} alt="" /> : <Icon of={ScrollText} />}</span>
          <span class="grow">
            <span class="eyebrow">A handout for you</span>
            <span class="tile-title serif clamped">{title}</span>
          </span>
        </Button>
      ))}
      {opened && (
        <SidePanel title={opened.title} wide onClose={() => open("")}>
          <OpenHandout handout={opened} />
        </SidePanel>
      )}
    </>
  );
}
