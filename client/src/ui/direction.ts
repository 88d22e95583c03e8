import { type ComponentChild, h, options } from "preact";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LETTER = /[a-z\u00c0-\u058f\u0900-\u1fff\u3040-\ud7ff]/i;
/** Where the server's sentences hold someone's words: inside quotes, and after a colon. */
const QUOTED = /((?:“[^”]*”)|: [\s\S]*)/;
/** Elsewhere in such a sentence: right-to-left words, and any capitalised names among them. */
const RUN = new RegExp(`(${RIGHT_TO_LEFT.source}(?:[^A-Za-z]|\\b[A-Z][A-Za-z]*\\b)*${RIGHT_TO_LEFT.source})`);
const TEXT_ONLY = ["option", "textarea", "title", "text", "style", "bdi", "code"];

/** By most of its words, since a line of Arabic may start with a name, an English word or a slash command. */
export function direction(text: string): "rtl" | "ltr" | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  const words = text.replace(/^\s*\/[a-z]+/i, "").split(/\s+/);
  const leftwards = words.filter((word) => RIGHT_TO_LEFT.test(word)).length;
  const rightwards = words.filter((word) => !RIGHT_TO_LEFT.test(word) && LETTER.test(word)).length;
  return leftwards >= rightwards ? "rtl" : "ltr";
}

const rtlIsolate = (text: string) => h("bdi", { dir: "rtl" }, text);

function isolated(text: string): ComponentChild {
  if (direction(text) === "rtl") return rtlIsolate(text);
  return text.split(QUOTED).map((piece, index) => {
    const [, open = "", words = "", close = ""] = /^(“|: )?([\s\S]*?)(”)?$/.exec(piece) ?? [];
    if (index % 2 && direction(words) === "rtl") return [open, rtlIsolate(words), close];
    return piece.split(RUN).map((part, place) => (place % 2 ? rtlIsolate(part) : part));
  });
}

const hasRightToLeft = (child: unknown): child is string => typeof child === "string" && RIGHT_TO_LEFT.test(child);

/**
 * Gives right-to-left text its direction wherever it is drawn, so that no component has to remember to.
 * An element or field that holds only such text takes `dir`. Among other children, the text goes in a `bdi`.
 */
export function installTextDirection(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type } = vnode;
    const props = vnode.props as { children?: unknown; value?: unknown; dir?: string };
    const { children, value } = props;
    if (type === "input" || type === "textarea") {
      if (hasRightToLeft(value)) props.dir = direction(value);
    } else if (typeof type === "string" && !TEXT_ONLY.includes(type) && !props.dir) {
      if (hasRightToLeft(children)) {
        if (direction(children) === "rtl") props.dir = "rtl";
        else props.children = isolated(children);
      } else if (Array.isArray(children) && children.some(hasRightToLeft)) {
        props.children = children.map((child) => (hasRightToLeft(child) ? isolated(child) : child));
      }
    }
    next?.(vnode);
  };
}
