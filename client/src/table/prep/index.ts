import { FileUp } from "lucide";
import { lazy } from "../../controls/lazy";
import type { Feature } from "../feature";
import { IMPORT_PANEL } from "./files/dropped";
import { GmDropTarget } from "./files/GmDropTarget";
import { NewHandouts } from "./NewHandouts";

export const prep: Feature = {
  Notice: NewHandouts,
  sections: [
    { place: "Binder", order: -1, gmOnly: true, Body: lazy(async () => (await import("./binder/Binder")).Binder) },
    {
      place: "Binder",
      order: -1,
      when: ({ gm }) => !gm,
      Body: lazy(async () => (await import("./journal/Journal")).Journal),
    },
  ],
  Cover: GmDropTarget,
  panels: [
    {
      place: "Binder",
      gmOnly: true,
      title: IMPORT_PANEL,
      hint: "Markdown, Obsidian, Foundry, Roll20, adventures",
      icon: FileUp,
      Body: lazy(async () => (await import("./files/ImportPanel")).ImportPanel),
    },
  ],
  OtherDocument: lazy(async () => (await import("./page/PagePanel")).PagePanel),
  finder: async () => (await import("./finder")).finder,
};
