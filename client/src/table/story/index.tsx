import { BookOpenText, Clapperboard } from "lucide";
import { lazy } from "../../controls/lazy";
import type { Feature } from "../feature";

export const story: Feature = {
  SubjectTools: lazy(async () => (await import("./Tidy")).PutAwayTheirs),
  panels: [
    {
      place: "Binder",
      title: "Story",
      hint: "Read it, recap it, check the dice",
      icon: BookOpenText,
      wide: true,
      Body: lazy(async () => (await import("./Story")).Story),
    },
    {
      place: "Show",
      title: "End session",
      hint: "Keep the best moments, and roll the credits",
      icon: Clapperboard,
      gmOnly: true,
      order: 9,
      when: (view) => Boolean(view.offer("session.end")),
      wide: true,
      Body: lazy(async () => (await import("./EndSession")).EndSession),
    },
  ],
};
