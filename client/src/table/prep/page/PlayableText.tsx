import { Check, Clock, Dices, EyeOff, Flag, type IconNode, Speech, Swords } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { CommandButton } from "../../../controls/Button";
import type { Command, PageButton, PageNode } from "../../../protocol";
import { Icon } from "../../../ui/Icon";
import { type DrawNode, Markdown, type Nodes } from "../../../ui/markdown/Markdown";
import { showStage } from "../../frame/navigation";
import "./playable.css";

const CUES: Record<string, readonly [string, IconNode]> = {
  read: ["To read out", Speech],
  roll: ["Roll", Dices],
  clock: ["Clock", Clock],
  challenge: ["Challenge", Flag],
  fight: ["Fight", Swords],
};

/** After these the GM reads on, so a phone keeps the page in sight. */
const KEEPS_PAGE_OPEN = /^(page\.reveal|character\.edit|clock\.|chat\.say \/desc)/;

interface ButtonsProps {
  buttons?: readonly PageButton[];
  /** What they act on, for a screen reader. */
  about?: string;
  onPlayed?(command: Command): void;
}

function PlayButton({ button: { label, command }, about, onPlayed }: ButtonsProps & { button: PageButton }) {
  const [played, setPlayed] = useState(false);
  if (!command) return <span class="play-done soft">{label}</span>;
  function done() {
    setPlayed(true);
    onPlayed?.(command as unknown as Command);
    if (!KEEPS_PAGE_OPEN.test(`${command?.type} ${command?.text}`)) showStage();
  }
  return (
    <CommandButton
      look="bare"
      class="play-button"
      icon={played ? Check : undefined}
      command={command as unknown as Command}
      label={about && `${label}: ${about}`}
      onDone={done}
    >
      {label}
    </CommandButton>
  );
}

function Buttons({ buttons = [], ...shared }: ButtonsProps) {
  return buttons.map((button) => <PlayButton key={JSON.stringify(button)} button={button} {...shared} />);
}

function ButtonRow({ node: { buttons, problem, words } }: { node: PageNode }) {
  if (problem) return <p class="refusal">{problem}</p>;
  return buttons ? (
    <div class="play-buttons row">
      <Buttons buttons={buttons} about={words} />
    </div>
  ) : null;
}

function GmSide({ name, icon, children }: { name: string; icon: IconNode; children: ComponentChildren }) {
  return (
    <div class="gm-side">
      <span class="eyebrow block">
        <Icon of={icon} /> {name}
      </span>
      {children}
    </div>
  );
}

/** `closing` is the punctuation that follows a button within a sentence. */
type JoinedNode = PageNode & { closing?: string };

const isInline = ({ tag, picture }: PageNode) => tag === "link" || tag === "dice" || (tag === "embed" && !picture);

function punctuationBetween(node?: PageNode | string, text?: PageNode | string): string {
  const afterButton = typeof node === "object" && isInline(node) && node.buttons?.length;
  return (afterButton && typeof text === "string" && /^[.,;:!?…)”’]+/.exec(text)?.[0]) || "";
}

/** A line may break after any button, so the punctuation moves into the button's node, which keeps them together. */
function joinPunctuation(nodes: Nodes): (JoinedNode | string)[] {
  return nodes.map((node, at) =>
    typeof node === "string"
      ? node.slice(punctuationBetween(nodes[at - 1], node).length)
      : { ...node, children: joinPunctuation(node.children ?? []), closing: punctuationBetween(node, nodes[at + 1]) },
  );
}

type Follow = (id: string, heading?: string) => void;

function nodeRenderer(follow: Follow | undefined, marksMissing: boolean, followsScenes: boolean): DrawNode {
  return (node: JoinedNode, children) => {
    const { tag, target, words } = node;
    if (tag === "comment") {
      return (
        <span class="gm-side-inline">
          <Icon of={EyeOff} />
          <span class="visually-hidden">Only you: </span> {children}
        </span>
      );
    }
    if (tag === "secret" || tag === "cue") {
      const [name, icon] = CUES[node.kind ?? ""] ?? ["Only you", EyeOff];
      return (
        <GmSide name={name} icon={icon}>
          {children}
          <ButtonRow node={node} />
        </GmSide>
      );
    }
    if (tag === "blockquote" || tag === "callout") {
      return (
        <blockquote>
          {children}
          <ButtonRow node={node} />
        </blockquote>
      );
    }
    if (!isInline(node)) return undefined;
    const missing = marksMissing && !target && tag !== "dice";
    return (
      <>
        {target && follow ? (
          <a
            class="page-link"
            href={`#${target}`}
            onClick={(event) => {
              event.preventDefault();
              follow(target, node.heading);
            }}
          >
            {children}
          </a>
        ) : missing ? (
          <span class="missing-link" title="No page has this title">
            {children}
          </span>
        ) : (
          children
        )}
        <span class="play-inline">
          <Buttons
            buttons={node.buttons?.slice(0, 1)}
            about={words}
            onPlayed={({ type }) => followsScenes && type === "scene.show" && target && follow?.(target, node.heading)}
          />
          {node.closing}
        </span>
      </>
    );
  };
}

/** A page with its links, its GM's side and its buttons. `marksMissing` marks the links that lead nowhere. */
export function PlayableText({
  nodes,
  follow,
  marksMissing,
  followsScenes = false,
}: {
  nodes: Nodes;
  follow?: Follow;
  marksMissing: boolean;
  /** Showing a linked scene also opens its page. */
  followsScenes?: boolean;
}) {
  const latest = useRef(follow);
  latest.current = follow;
  // A long page is not drawn again for every move at the table.
  return useMemo(
    () => (
      <Markdown
        nodes={joinPunctuation(nodes)}
        draw={nodeRenderer(follow && ((...to) => latest.current?.(...to)), marksMissing, followsScenes)}
      />
    ),
    [nodes, marksMissing, followsScenes],
  );
}
