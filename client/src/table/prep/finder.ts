import { Eye } from "lucide";
import type { Finder, Found } from "../feature";
import { openDocument } from "../frame/navigation";
import { mainAction } from "./actions";
import { lookOf } from "./kinds";

/** Pages by their title or text, and for the best matches their main action too. */
export const finder: Finder = async ({ room: { connection, view }, text, matches }) => {
  const searching = connection.query({ type: "binder.search", text: text.slice(0, 200) });
  if (!text) {
    // The answer is not needed: asking has the server prepare its pages before anything is typed.
    searching.catch(() => undefined);
    return [];
  }
  const answer = await searching;
  const outlines = answer.matches.map(({ outline }) => outline).filter(({ type }) => type !== "folder");
  // Find lists the documents of the view by itself. Pages are not among those that it can open.
  const pages = outlines.filter(({ type }) => type !== "character" && type !== "encounter");
  const actions = outlines.slice(0, 3).flatMap((outline): Found[] => {
    const action = matches(outline.title) && mainAction(view, outline);
    return action ? [{ title: action.name, hint: lookOf(outline).noun, icon: Eye, command: action.command }] : [];
  });
  const opening = pages.map((outline): Found => {
    const { noun, icon } = lookOf(outline);
    return { title: outline.title, hint: noun, icon, open: () => openDocument(outline.id) };
  });
  return [...opening, ...actions];
};
