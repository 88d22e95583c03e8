import { lazyBody, type Widget } from "../widget";
import { cast } from "./Cast";
import { clocks } from "./Clocks";
import { dice } from "./Dice";
import { fight } from "./Fight";
import { momentum } from "./Momentum";
import { narrator } from "./Narrator";
import { order } from "./Order";
import { cheers, poll, spectators } from "./Spectators";
import { ticker } from "./Ticker";
import { titles } from "./Titles";

/** By their names in the link, in the builder's order. */
export const WIDGETS = {
  dice,
  momentum,
  narrator,
  order,
  ticker,
  clocks,
  cast,
  fight,
  titles,
  poll,
  cheers,
  spectators,
} satisfies Record<string, Widget>;

export type WidgetName = keyof typeof WIDGETS;

export const WIDGET_NAMES = Object.keys(WIDGETS) as WidgetName[];

/** It fills the frame behind the widgets, so it has no placement. */
export const WholeStage = lazyBody(() => import("./WholeStage"));
