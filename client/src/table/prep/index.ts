import { Mountain, ScrollText } from "lucide";
import type { Feature } from "../feature";
import { Handouts, NewHandouts } from "./Handouts";
import { Scenes } from "./Scenes";
import "./prep.css";

export const prep: Feature = {
  Notice: NewHandouts,
  panels: [
    { place: "Binder", title: "Scenes", icon: Mountain, gmOnly: true, wide: true, Body: Scenes },
    { place: "Binder", title: "Handouts", icon: ScrollText, wide: true, Body: Handouts },
  ],
};
