import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Dock } from "../../controls/dock";
import { firstPageOf, ONE_SHOT_PANEL } from "../../hosting/oneShot";
import { useListener, useView } from "../../room/hooks";
import { loadStored, saveStored } from "../../room/storage";
import type { Place } from "../feature";
import { usePreference } from "../preferences";
import { useDocumentPanels } from "./documents";
import { destinations, openFind } from "./navigation";
import { type PlaceContents, placeFor } from "./places";
import { PHONE, useMedia } from "./useMedia";

/** What the frame itself has opened in the side panel. */
interface Opened {
  place?: Place;
  tool?: string;
  document?: string;
}

/** A tool or a document that covers the GM's notes. */
type Covering = Omit<Opened, "place">;

/** Which parts of the table are in sight. It follows `destinations`. */
export function useFrame(places: readonly PlaceContents[]) {
  const view = useView();
  const phone = useMedia(PHONE);
  const [dock] = useState(() => new Dock());
  const [docked, setDocked] = useState(false);
  const [tab, setTab] = useState<"stage" | "feed">("stage");
  const [folded, setFolded] = usePreference("feed-folded");
  const [finding, setFinding] = useState(false);
  // What a new GM sees first.
  const [firstTool] = useState(() => (firstPageOf(view.room) ? ONE_SHOT_PANEL : "Invite"));
  const [opened, setOpened] = useState<Opened>(() =>
    loadStored("just-opened", "") === view.room ? { place: "Room", tool: firstTool } : {},
  );
  const [covering, setCovering] = useState<Covering>({});
  const panels = useDocumentPanels();
  useEffect(() => {
    if (opened.tool !== firstTool) saveStored("just-opened", null);
  }, [opened, firstTool]);
  const [notesOpen, setNotesOpen] = useState(false);
  useListener(dock.changes, (open) => {
    setDocked(open);
    setNotesOpen(dock.stayingPanels.length > 0);
  });
  useLayoutEffect(() => setDocked(dock.isOpen), [dock]);

  useListener(destinations, (destination) => {
    setFinding(destination.to === "find");
    const reading = dock.stayingPanels.length > 0;
    if (destination.to === "stage" || destination.to === "feed") {
      setTab(destination.to);
      if (phone) dock.closeAll();
      else if (destination.to === "feed") setFolded(false);
    } else if (destination.to === "place") {
      const place = placeFor(view, destination.place);
      if (place === opened.place) dock.closeInner();
      setOpened({ place });
    } else if (destination.to === "panel") {
      const holder = places.find(({ panels }) => panels.some(({ title }) => title === destination.title));
      if (holder && reading) return setCovering({ tool: destination.title });
      // Back leads to its place only for someone who came from there.
      if (holder)
        setOpened({ place: holder.place === opened.place ? opened.place : undefined, tool: destination.title });
    } else if (destination.to === "document") {
      const { id } = destination;
      // Pages of the binder have no panel among these, and replace one another.
      if (
        reading &&
        Object.values(view.documents).some((each) => "id" in each && each.id === id && panels[each.type])
      ) {
        return setCovering({ document: id });
      }
      if (id === opened.document) dock.closeInner();
      setOpened({ document: id });
    }
  });

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (event.defaultPrevented) return;
      const asking = document.querySelector("dialog[open]");
      if (event.key === "k" && (event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        if (!asking) openFind();
      }
      const elsewhere = event.target instanceof Element && event.target.matches(":read-write:not(.dock *)");
      if (event.key === "Escape" && !asking && !elsewhere) dock.closeShown();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [dock]);

  /** Forgets something that was open, unless another has taken its place meanwhile. */
  const closing = (name: keyof Opened) => () =>
    setOpened((now) => (now[name] !== opened[name] ? now : name === "tool" ? { place: now.place } : {}));

  return {
    dock,
    phone,
    opened,
    closing,
    covering,
    uncover: () => setCovering((now) => (now === covering ? {} : now)),
    docked,
    /** A page of the binder is no part of another place that it was opened from. */
    placeInSight: notesOpen && opened.place !== "Binder" ? undefined : opened.place,
    finding,
    stopFinding: () => setFinding(false),
    foldFeed: () => setFolded(true),
    stageInSight: !phone || (!docked && tab === "stage"),
    feedInSight: phone ? !docked && tab === "feed" : !folded,
  };
}

export type Frame = ReturnType<typeof useFrame>;
