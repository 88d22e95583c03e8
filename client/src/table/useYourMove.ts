import { useEffect } from "preact/hooks";
import { useSettled } from "../room/hooks";
import { loadStored } from "../room/storage";
import { chime } from "../ui/sound";

/** Whether the table waits for this seat. When it starts to, the tab's title says so and the chime sounds. */
export function useYourMove(): boolean {
  const view = useSettled();
  const urgent = view.offers.filter((offer) => offer.urgent);
  const yours = urgent.length > 0 || view.one("spotlight").seat === view.you.seat;
  const title = view.one("settings").title;
  const asked = urgent.map((offer) => offer.type).join();

  useEffect(() => {
    document.title = `${yours ? "● Your move · " : ""}${title} · Roundtale`;
  }, [yours, title]);

  useEffect(() => {
    if (!yours || !loadStored("turn-chime", false)) return;
    chime();
    navigator.vibrate?.([120, 60, 120]);
  }, [yours]);

  // The focused control often disappears after a command, so move the keyboard focus to the next move.
  useEffect(() => {
    if (asked && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(".move:not(:empty)")?.focus({ preventScroll: true });
    }
  }, [asked]);

  return yours;
}
