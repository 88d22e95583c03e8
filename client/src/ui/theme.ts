import { loadStored } from "../room/storage";

export type Theme = "dark" | "light";

/** Sets the page's theme, and the game whose accent colour it uses. */
export function applyTheme(game: string, theme: Theme = loadStored<Theme>("theme", "dark")): void {
  document.documentElement.dataset.game = game;
  document.documentElement.dataset.theme = theme;
}
