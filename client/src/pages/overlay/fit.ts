const STEP = 0.92;
const LEAST = 0.15;
const root = document.documentElement;
let fit = 1;

function overflows(overlay: HTMLElement): boolean {
  // Offsets, unlike bounding rectangles, ignore a widget's entry animation.
  return Array.from(overlay.querySelectorAll<HTMLElement>(".rt-widget")).some(
    ({ offsetTop, offsetLeft, offsetWidth, offsetHeight }) =>
      Math.min(offsetTop, offsetLeft) < 0 ||
      offsetTop + offsetHeight > overlay.clientHeight ||
      offsetLeft + offsetWidth > overlay.clientWidth,
  );
}

/** The source's height in rem, before any shrinking. */
export function heightInRem(): number {
  return (innerHeight * fit) / Number.parseFloat(getComputedStyle(root).fontSize);
}

/** Shrinks the widgets together whenever they would spill out of the source. */
export function keepFitted(overlay: HTMLElement): void {
  function refit() {
    for (fit = 1; ; fit *= STEP) {
      root.style.setProperty("--fit", String(fit));
      if (fit < LEAST || !overflows(overlay)) return;
    }
  }
  new MutationObserver(refit).observe(overlay, { childList: true, characterData: true, subtree: true });
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  refit();
}
