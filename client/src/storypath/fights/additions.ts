import { Skull, Swords } from "lucide";
import { lazy } from "../../controls/lazy";
import type { View } from "../../room/view";
import type { DocumentPanels, Panel } from "../../table/feature";
import { withKit } from "../kit";

const enabled = (view: View) => view.one("fight_rules").enabled;

export const FIGHT_PANELS: readonly Panel[] = [
  {
    place: "Cast",
    title: "Fight",
    hint: "Start or end one, bring in reinforcements, or rest",
    icon: Swords,
    gmOnly: true,
    when: (view) => enabled(view) || Boolean(view.find("fight")),
    Body: withKit(lazy(async () => (await import("./FightPanel")).FightPanel)),
  },
  {
    place: "Cast",
    title: "Adversaries",
    hint: "From a template, or from one number",
    icon: Skull,
    gmOnly: true,
    when: enabled,
    Body: withKit(lazy(async () => (await import("./FightPanel")).AdversaryPanel)),
  },
  {
    place: "Binder",
    title: "Encounters",
    hint: "Fights that are ready to start",
    icon: Swords,
    gmOnly: true,
    when: enabled,
    Body: withKit(lazy(async () => (await import("./Encounters")).Encounters)),
  },
];

export const FIGHT_DOCUMENTS: DocumentPanels = {
  encounter: {
    noun: "Encounter",
    icon: Swords,
    Body: withKit(lazy(async () => (await import("./Encounters")).EncounterPanel)),
  },
};
