import { ChartPie, HeartHandshake, ListOrdered, Mountain, ScrollText } from "lucide";
import type { Feature } from "../feature";
import { ClockForm, Clocks } from "./Clocks";
import { Handouts, NewHandouts } from "./Handouts";
import { Cover, SafetyButtons, SafetyPanel, XCard } from "./Safety";
import { SceneOnStage, Scenes, SubjectTools } from "./Scenes";
import { ArrangeTurns, TurnsOnStage, YourTurn } from "./Turns";
import "./campaign.css";

function Stage() {
  return (
    <>
      <NewHandouts />
      <TurnsOnStage />
      <SceneOnStage />
    </>
  );
}

export const campaign: Feature = {
  Bar: SafetyButtons,
  Dialog: XCard,
  Move: YourTurn,
  Stage,
  Aside: Clocks,
  Cover,
  SubjectTools,
  panels: [
    { title: "Scenes", icon: Mountain, gmOnly: true, wide: true, Body: Scenes },
    { title: "Handouts", icon: ScrollText, wide: true, Body: Handouts },
    { title: "New clock", icon: ChartPie, Body: ClockForm },
    { title: "Turns", icon: ListOrdered, gmOnly: true, Body: ArrangeTurns },
    { title: "Safety", icon: HeartHandshake, Body: SafetyPanel },
  ],
};
