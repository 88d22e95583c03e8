import { Mountain, ScrollText } from "lucide";
import type { Feature } from "../feature";
import { Handouts, NewHandouts } from "./Handouts";
import { Scenes } from "./Scenes";
import "./prep.css";

export const prep: Feature = {
  Stage: NewHandouts,
  panels: [
    { title: "Scenes", icon: Mountain, gmOnly: true, wide: true, Body: Scenes },
    { title: "Handouts", icon: ScrollText, wide: true, Body: Handouts },
  ],
};
