import { recall } from "../room/storage";

export type Theme = "dark" | "light";

/** Dresses the page in a game's accent and a theme. */
export function dress(game: string, theme: Theme = recall<Theme>("theme", "dark")): void {
  document.documentElement.dataset.game = game;
  document.documentElement.dataset.theme = theme;
}

/** Joins the class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
