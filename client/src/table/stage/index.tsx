import { ChartPie, Clapperboard, HeartHandshake, ListOrdered, MapPin, Plus, StickyNote } from "lucide";
import { Button } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { useView } from "../../room/hooks";
import { liveScene } from "../../ui/stage/Scene";
import type { Feature } from "../feature";
import { openPanel } from "../frame/navigation";
import { SafetyButtons, SafetyCoverDialog, XCard } from "./Safety";
import "./stage.css";

const TurnsMove = lazy(async () => (await import("./Turns")).TurnsMove);

function StageTools() {
  const scene = liveScene(useView());
  return (
    <>
      {scene && <Button look="quiet" icon={MapPin} label="Tokens" onClick={() => openPanel("Tokens")} />}
      <Button look="quiet" icon={Plus} label="Bring in a card" onClick={() => openPanel("Bring in a card")}>
        <span>Card</span>
      </Button>
    </>
  );
}

export const stage: Feature = {
  Bar: SafetyButtons,
  Dialog: XCard,
  Move: () => (useView().one("turn_list").turns.length > 0 ? <TurnsMove /> : null),
  Stage: StageTools,
  Cover: SafetyCoverDialog,
  SubjectTools: lazy(async () => (await import("./Tokens")).TokenButton),
  documents: {
    card: { noun: "Card", icon: StickyNote, Body: lazy(async () => (await import("./Cards")).CardPanel) },
    clock: { noun: "Clock", icon: ChartPie, Body: lazy(async () => (await import("./Clocks")).ClockPanel) },
  },
  sections: [
    {
      place: "Show",
      order: 1,
      when: (view) => view.all("clock").length > 0,
      Body: lazy(async () => (await import("./Clocks")).Clocks),
    },
    {
      place: "Show",
      order: 1,
      when: (view) => view.all("card").length > 0,
      Body: lazy(async () => (await import("./Cards")).Cards),
    },
  ],
  panels: [
    {
      place: "Show",
      title: "Title cards",
      hint: "Starting soon, a chapter, a break or the credits",
      icon: Clapperboard,
      gmOnly: true,
      Body: lazy(async () => (await import("./TitleCards")).TitleCards),
    },
    {
      place: "Show",
      title: "Bring in a card",
      hint: "A Plot Point, an Extra or a Conflict",
      icon: StickyNote,
      Body: lazy(async () => (await import("./Cards")).CardForm),
    },
    {
      place: "Show",
      title: "New clock",
      hint: "A countdown or a counter",
      icon: ChartPie,
      Body: lazy(async () => (await import("./Clocks")).ClockForm),
    },
    {
      place: "Show",
      title: "Tokens",
      hint: "Who stands where in the scene",
      icon: MapPin,
      when: (view) => Boolean(liveScene(view)),
      Body: lazy(async () => (await import("./SceneTokens")).SceneTokens),
    },
    {
      place: "Show",
      title: "Turns",
      hint: "Who acts, in order",
      icon: ListOrdered,
      gmOnly: true,
      Body: lazy(async () => (await import("./Turns")).ArrangeTurns),
    },
    {
      place: "Room",
      title: "Safety",
      hint: "Lines, veils and the X-card",
      icon: HeartHandshake,
      Body: lazy(async () => (await import("./Boundaries")).SafetyPanel),
    },
  ],
};
