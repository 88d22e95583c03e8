const STEP = 0.92;
const LEAST = 0.15;
const root = document.documentElement;
let fit = 1;

function overflows(overlay: HTMLElement): boolean {
  const { clientWidth, clientHeight } = overlay;
  // Offsets, unlike bounding rectangles, ignore a widget's entry animation.
  return Array.from(overlay.querySelectorAll<HTMLElement>(".rt-widget, .overlay-box")).some((box) => {
    const { offsetTop, offsetLeft, offsetWidth, offsetHeight } = box;
    const placed = box.closest(".overlay-placed");
    if (placed) {
      const scale = placed === box ? Number(box.style.getPropertyValue("--scale")) : 0;
      return offsetWidth * scale > clientWidth || offsetHeight * scale > clientHeight;
    }
    return (
      Math.min(offsetTop, offsetLeft) < 0 ||
      offsetTop + offsetHeight > clientHeight ||
      offsetLeft + offsetWidth > clientWidth
    );
  });
}

/** The source's height in rem, before any shrinking. */
export function heightInRem(): number {
  return (innerHeight * fit) / Number.parseFloat(getComputedStyle(root).fontSize);
}

/** Shrinks the widgets together whenever they would spill out of the source. */
export function keepFitted(overlay: HTMLElement, arranging: boolean): void {
  function refit() {
    for (fit = 1; ; fit *= STEP) {
      root.style.setProperty("--fit", String(fit));
      if (fit < LEAST || !overflows(overlay)) return;
    }
  }
  const watched = { childList: true, characterData: true, subtree: true, attributes: arranging };
  new MutationObserver(refit).observe(overlay, watched);
  addEventListener("resize", refit);
  document.fonts.addEventListener("loadingdone", refit);
  refit();
}
