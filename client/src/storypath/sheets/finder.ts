import { Eye } from "lucide";
import type { Finder } from "../../table/feature";
import { revealing, sheetsIn } from "./sheets";

export const finder: Finder = ({ room, matches }) =>
  sheetsIn(room.view)
    .filter(({ hidden }) => hidden)
    .map((sheet) => ({ title: `Reveal ${sheet.name}`, hint: "Action", icon: Eye, command: revealing(sheet) }))
    .filter(({ title }) => matches(title));
