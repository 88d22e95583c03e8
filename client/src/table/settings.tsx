import { CircleHelp, Settings2 } from "lucide";
import { lazy } from "../controls/lazy";
import { type Feature, useGame } from "./feature";

function HowToPlay() {
  const game = useGame();
  return <game.HowToPlay />;
}

export const settings: Feature = {
  panels: [
    {
      place: "Room",
      order: 1,
      title: "Settings",
      hint: "Theme, sounds, backups and house rules",
      icon: Settings2,
      Body: lazy(async () => (await import("./RoomSettings")).RoomSettings),
    },
    { place: "Room", order: 1, title: "How to play", hint: "The game in a minute", icon: CircleHelp, Body: HowToPlay },
  ],
};
