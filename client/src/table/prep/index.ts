import { lazy } from "../../controls/lazy";
import type { Feature } from "../feature";
import { NewHandouts } from "./NewHandouts";

export const prep: Feature = {
  Notice: NewHandouts,
  sections: [{ place: "Binder", order: -1, Body: lazy(async () => (await import("./binder/Binder")).Binder) }],
  OtherDocument: lazy(async () => (await import("./page/PagePanel")).PagePanel),
  finder: async () => (await import("./finder")).finder,
};
