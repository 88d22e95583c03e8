import { ScrollText } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { pictureUrl } from "../../room/address";
import { useListener, useQuery, useView } from "../../room/hooks";
import { Listeners } from "../../room/listeners";
import { loadStored, saveStored } from "../../room/storage";
import type { View } from "../../room/view";
import { Icon } from "../../ui/Icon";
import { openDocument } from "../frame/navigation";
import { useBinderVersion } from "./useBinderVersion";
import "./new-handouts.css";

const readEvents = new Listeners<string>();
const readKey = (view: View) => `handouts-read:${view.room}:${view.you.seat}`;

export function markRead(view: View, id: string): void {
  const read = loadStored<string[]>(readKey(view), []);
  if (read.includes(id)) return;
  saveStored(readKey(view), [...read, id]);
  readEvents.emit(id);
}

/** Unread handouts, as buttons on the stage. Opening them by itself would take the focus from someone typing. */
export function NewHandouts() {
  const view = useView();
  const [, setLastRead] = useState("");
  useListener(readEvents, setLastRead);
  const read = loadStored<string[]>(readKey(view), []);
  const shown = view.ofKind("handout").filter(({ by, handout }) => by !== view.you.seat && !read.includes(handout));
  const ids = shown.map(({ handout }) => handout);
  const found = useQuery(ids.length ? { type: "binder.list", ids } : null, useBinderVersion())?.outlines ?? [];
  // A public one is on the stage already.
  const fresh = found.filter(({ id, audience }) => ids.includes(id) && audience !== "public");
  return fresh.slice(-3).map(({ id, title, picture }) => (
    <Button key={id} look="bare" class="panel inbox row tight new-handout" onClick={() => openDocument(id)}>
      <span class="page-art">{picture ? <img src={pictureUrl(picture)} alt="" /> : <Icon of={ScrollText} />}</span>
      <span class="grow">
        <span class="eyebrow">A handout for you</span>
        <span class="serif clamped">{title}</span>
      </span>
    </Button>
  ));
}
