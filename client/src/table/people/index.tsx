import { User } from "lucide";
import { lazy } from "../../controls/lazy";
import { type Feature, useGame } from "../feature";
import "./people.css";

const Upload = lazy(async () => (await import("../../hosting/Upload")).Upload);

function Party() {
  const game = useGame();
  return game.Party ? <game.Party /> : null;
}

export const people: Feature = {
  SubjectTools: ({ subject }) => <Upload target={`portrait:${subject}`} noun="portrait" />,
  documents: { seat: { noun: "Person", icon: User, Body: lazy(async () => (await import("./People")).PersonPanel) } },
  sections: [
    { place: "Cast", Body: Party },
    { place: "Cast", order: 1, Body: lazy(async () => (await import("./People")).People) },
  ],
};
