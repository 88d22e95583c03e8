import { Listeners } from "../../room/listeners";
import type { Place } from "../feature";

/** What the frame is asked to bring into sight. */
type Destination =
  | { to: "stage" | "feed" | "find" }
  | { to: "place"; place: Place }
  | { to: "panel"; title: string }
  | { to: "document"; id: string };

export const destinations = new Listeners<Destination>();

export const openPlace = (place: Place): void => destinations.emit({ to: "place", place });

/** Opens one of the features' `panels`. */
export const openPanel = (title: string): void => destinations.emit({ to: "panel", title });

/** Opens the side panel that the features' `documents` give for this document's type. */
export const openDocument = (id: string): void => destinations.emit({ to: "document", id });

export const openFind = (): void => destinations.emit({ to: "find" });

/** On a phone, leaves the side panel or the feed for the stage. On a larger screen the stage is always in sight. */
export const showStage = (): void => destinations.emit({ to: "stage" });

export const showFeed = (): void => destinations.emit({ to: "feed" });
