import { type ComponentChildren, h } from "preact";
import type { PageNode } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { direction } from "../direction";
import "./markdown.css";

export type Nodes = readonly (PageNode | string)[];
/** Draws a node in its own way, given its drawn children. With undefined, it is drawn as usual. */
export type DrawNode = (node: PageNode, children: ComponentChildren) => ComponentChildren;

/** A page's headings stand under those of the screen around it. */
const HEADINGS: Record<string, string> = { h1: "h3", h2: "h3", h3: "h4", h4: "h5", h5: "h6", h6: "h6" };

const wordsOf = (node: PageNode | string): string =>
  typeof node === "string" ? node : (node.children ?? []).map(wordsOf).join("");

const dirOf = (node: PageNode) => (direction(wordsOf(node)) === "rtl" ? "rtl" : undefined);

function usual(node: PageNode, children: ComponentChildren): ComponentChildren {
  const { tag, picture } = node;
  const heading = HEADINGS[tag];
  if (heading) return h(heading, { class: `md-heading md-${tag}`, dir: dirOf(node) }, children);
  switch (tag) {
    case "br":
    case "hr":
      return h(tag, {});
    case "a":
      return (
        <a href={node.href} target="_blank" rel="noopener noreferrer">
          {children}
        </a>
      );
    case "embed":
      return picture ? (
        <img src={pictureUrl(picture)} width={picture.width} height={picture.height} alt={node.words} />
      ) : null;
    case "link":
    case "dice":
      return children;
    case "callout":
      return <blockquote>{children}</blockquote>;
    case "title":
      return <p class="md-title">{children}</p>;
    case "secret":
    case "cue":
    case "comment":
      return null;
    case "ol":
      return <ol start={node.start}>{children}</ol>;
    case "th":
    case "td":
      return h(tag, { style: { textAlign: node.kind } }, children);
    case "li":
      return h(tag, { dir: dirOf(node), class: /^[☐☑] /.test(wordsOf(node)) ? "md-task" : undefined }, children);
    default:
      return h(tag, tag === "p" ? { dir: dirOf(node) } : {}, children);
  }
}

function drawn(nodes: Nodes | undefined, draw?: DrawNode): ComponentChildren {
  return nodes?.map((node) => {
    if (typeof node === "string") return node;
    const children = drawn(node.children, draw);
    return draw?.(node, children) ?? usual(node, children);
  });
}

/** A page's tree, as the server parsed it. It takes its size and colour from its parent. */
export function Markdown({ nodes, draw }: { nodes: Nodes; draw?: DrawNode }) {
  return <div class="markdown">{drawn(nodes, draw)}</div>;
}
