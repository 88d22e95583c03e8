import { useState } from "preact/hooks";
import { useListener } from "../room/hooks";
import { Listeners } from "../room/listeners";
import { loadStored, saveStored } from "../room/storage";

const changes = new Listeners<object>();

/** A switch that belongs to this browser, and is off until it is turned on. */
export function usePreference(name: "dice-sound" | "turn-chime" | "feed-folded"): [boolean, (on: boolean) => void] {
  useListener(changes, useState({})[1]);
  function set(on: boolean) {
    saveStored(name, on);
    changes.emit({});
  }
  return [loadStored(name, false), set];
}
