import { type ComponentChild, h, options } from "preact";

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
const LETTER = /[a-z\u00c0-\u058f\u0900-\u1fff\u3040-\ud7ff]/i;
/** Where the server's sentences hold someone's words: inside quotes, and after a colon. */
const QUOTED = /((?:“[^”]*”)|: [\s\S]*)/;
const TEXT_ONLY = ["option", "textarea", "title", "text", "style", "bdi", "code"];

/** By most of its words, since a line of Arabic may start with a name, an English word or a slash command. */
export function direction(text: string): "rtl" | "ltr" | undefined {
  if (!RIGHT_TO_LEFT.test(text)) return undefined;
  const words = text.replace(/^\s*\/[a-z]+/i, "").split(/\s+/);
  const leftwards = words.filter((word) => RIGHT_TO_LEFT.test(word)).length;
  const rightwards = words.filter((word) => !RIGHT_TO_LEFT.test(word) && LETTER.test(word)).length;
  return leftwards >= rightwards ? "rtl" : "ltr";
}

function isolated(text: string): ComponentChild {
  if (direction(text) === "rtl") return h("bdi", { dir: "rtl" }, text);
  return text.split(QUOTED).map((piece, index) => {
    const [, open = "", words = "", close = ""] = /^(“|: )?([\s\S]*?)(”)?$/.exec(piece) ?? [];
    return index % 2 && direction(words) === "rtl" ? [open, h("bdi", { dir: "rtl" }, words), close] : piece;
  });
}

const hasRightToLeft = (child: unknown): child is string => typeof child === "string" && RIGHT_TO_LEFT.test(child);

/**
 * Gives right-to-left text its direction wherever it is drawn, so that no component has to remember to.
 * An element or field that holds only such text takes `dir`. Among other children, the text goes in a `bdi`.
 */
export function directText(): void {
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
