import { type ComponentChild, render } from "preact";
import { installTextDirection } from "./direction";

/** Draws a page, then removes the notice that the server put there in case this script could not run. */
export function start(page: ComponentChild): void {
  installTextDirection();
  render(page, document.body.appendChild(document.createElement("div")));
  document.querySelector(".not-started")?.remove();
  // A browser reads a relative icon's address again whenever the page's own address changes.
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  icon?.setAttribute("href", icon.href);
}
