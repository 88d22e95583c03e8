import { ChartPie, Clapperboard, HeartHandshake, ListOrdered, StickyNote } from "lucide";
import { lazy } from "../../controls/lazy";
import type { Feature } from "../feature";
import { ClockForm, Clocks } from "./Clocks";
import { SafetyButtons, SafetyCoverDialog, SafetyPanel, XCard } from "./Safety";
import { SceneOnStage } from "./SceneOnStage";
import { TokenButton } from "./Tokens";
import { ArrangeTurns, TurnsOnStage, YourTurn } from "./Turns";
import "./stage.css";

function Stage() {
  return (
    <>
      <TurnsOnStage />
      <SceneOnStage />
    </>
  );
}

export const stage: Feature = {
  Bar: SafetyButtons,
  Dialog: XCard,
  Move: YourTurn,
  Stage,
  Aside: Clocks,
  Cover: SafetyCoverDialog,
  SubjectTools: TokenButton,
  documents: {
    card: { noun: "Card", icon: StickyNote, Body: lazy(async () => (await import("./Cards")).CardPanel) },
    clock: { noun: "Clock", icon: ChartPie, Body: lazy(async () => (await import("./Clocks")).ClockPanel) },
  },
  panels: [
    {
      place: "Show",
      title: "Title cards",
      hint: "Starting soon, a chapter, a break or the credits",
      icon: Clapperboard,
      gmOnly: true,
      Body: lazy(async () => (await import("./TitleCards")).TitleCards),
    },
    { place: "Show", title: "New clock", hint: "A countdown or a counter", icon: ChartPie, Body: ClockForm },
    { place: "Show", title: "Turns", hint: "Who acts, in order", icon: ListOrdered, gmOnly: true, Body: ArrangeTurns },
    { place: "Room", title: "Safety", hint: "Lines, veils and the X-card", icon: HeartHandshake, Body: SafetyPanel },
  ],
};
