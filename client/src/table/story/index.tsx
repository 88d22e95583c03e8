import { BookOpenText } from "lucide";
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
  ],
};
