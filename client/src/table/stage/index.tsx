import { ChartPie, HeartHandshake, ListOrdered, Mountain, ScrollText } from "lucide";
import type { Feature } from "../feature";
import { Handouts, NewHandouts } from "../prep/Handouts";
import { SceneOnStage, Scenes, SubjectTools } from "../prep/Scenes";
import { ClockForm, Clocks } from "./Clocks";
import { Cover, SafetyButtons, SafetyPanel, XCard } from "./Safety";
import { ArrangeTurns, TurnsOnStage, YourTurn } from "./Turns";
import "./stage.css";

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
