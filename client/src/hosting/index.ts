import { AtSign, BookOpen, MonitorPlay, UserPlus } from "lucide";
import { lazy } from "../controls/lazy";
import type { Feature } from "../table/feature";
import { firstPageOf, ONE_SHOT_PANEL } from "./oneShot";
import "./hosting.css";

export const hosting: Feature = {
  panels: [
    {
      place: "Room",
      order: -2,
      title: ONE_SHOT_PANEL,
      hint: "The one-shot’s notes, the TV and the invitation",
      icon: BookOpen,
      gmOnly: true,
      when: ({ room }) => Boolean(firstPageOf(room)),
      Body: lazy(async () => (await import("./BeforeYouBegin")).BeforeYouBegin),
    },
    {
      place: "Room",
      order: -1,
      title: "Invite",
      hint: "The link, its QR code and the door",
      icon: UserPlus,
      gmOnly: true,
      Body: lazy(async () => (await import("./Invite")).Invite),
    },
    {
      place: "Room",
      order: 1,
      title: "Discord mention",
      hint: "Be told when the story waits for you",
      icon: AtSign,
      Body: lazy(async () => (await import("./Mention")).Mention),
    },
    {
      place: "Show",
      title: "TV & stream",
      hint: "Pair a TV, overlays and Discord",
      icon: MonitorPlay,
      gmOnly: true,
      Body: lazy(async () => (await import("./TvAndStream")).TvAndStream),
    },
  ],
};
