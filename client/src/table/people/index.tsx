import { User } from "lucide";
import { lazy } from "../../controls/lazy";
import { type Feature, useGame } from "../feature";
import "./people.css";

function Party() {
  const game = useGame();
  return game.Party ? <game.Party /> : null;
}

export const people: Feature = {
  SubjectTools: lazy(async () => (await import("./PortraitField")).PortraitField),
  documents: { seat: { noun: "Person", icon: User, Body: lazy(async () => (await import("./People")).PersonPanel) } },
  sections: [
    { place: "Cast", Body: Party },
    { place: "Cast", order: 1, Body: lazy(async () => (await import("./People")).People) },
  ],
};
