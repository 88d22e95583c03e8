import { ChartPie, HeartHandshake, ListOrdered } from "lucide";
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
  panels: [
    { title: "New clock", icon: ChartPie, Body: ClockForm },
    { title: "Turns", icon: ListOrdered, gmOnly: true, Body: ArrangeTurns },
    { title: "Safety", icon: HeartHandshake, Body: SafetyPanel },
  ],
};
