import { files } from "../files";
import { hosting } from "../hosting";
import { spectators } from "../spectators";
import { voice } from "./chat/voice";
import type { Feature } from "./feature";
import { people } from "./people";
import { prep } from "./prep";
import { settings } from "./settings";
import { stage } from "./stage";
import { ambience } from "./stage/ambience";
import { story } from "./story";

/** Each slot and each place shows its features in this order. */
export const FEATURES: readonly Feature[] = [
  people,
  voice,
  prep,
  ambience,
  stage,
  story,
  hosting,
  spectators,
  files,
  settings,
];
