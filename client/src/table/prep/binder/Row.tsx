import { ChevronDown, ChevronRight, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button, CommandButton } from "../../../controls/Button";
import { pictureUrl } from "../../../room/address";
import { useView } from "../../../room/hooks";
import { backdropUrl } from "../../../ui/art/backdrops";
import { Emblem } from "../../../ui/art/Emblem";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { showStage } from "../../frame/navigation";
import { mainAction } from "../actions";
import { lookOf, statusOf } from "../kinds";
import type { DropSide, TreeRow } from "./tree";

/** What the GM can do to a row's place. Without it the row cannot be moved. */
export interface Arranging {
  startDrag(): void;
  drop(side: DropSide): void;
  step(by: -1 | 1): void;
}

interface Props {
  row: TreeRow;
  /** Shown without its indent, as in a search. */
  flat: boolean;
  excerpt?: string;
  expanded: boolean;
  /** Undefined unless rows are being selected. */
  selected?: boolean;
  arranging?: Arranging;
  onOpen(): void;
  onSelect(): void;
  onAdd(): void;
}

const DRAG_TYPE = "application/x-roundtale-binder";

function sideOf({ currentTarget, clientY }: DragEvent, folder: boolean): DropSide {
  const { top, height } = (currentTarget as Element).getBoundingClientRect();
  const down = (clientY - top) / height;
  if (folder) return down < 0.3 ? "before" : "inside";
  return down < 0.5 ? "before" : "after";
}

export function Row({ row, flat, excerpt, expanded, selected, arranging, onOpen, onSelect, onAdd }: Props) {
  const view = useView();
  const [side, setSide] = useState<DropSide>();
  const { outline } = row;
  const { title, picture, backdrop } = outline;
  const art = picture ? pictureUrl(picture) : backdrop && backdropUrl(backdrop);
  const folder = outline.type === "folder";
  const { noun, icon } = lookOf(outline);
  const sign = outline.emblem ? <Emblem name={outline.emblem} /> : <Icon of={icon} />;
  // A player's journal has a heading for each kind.
  const under = [(view.gm || outline.type === "scene") && noun, statusOf(view, outline)].filter(Boolean).join(" · ");
  const action = selected === undefined ? mainAction(view, outline) : undefined;
  const ours = (event: DragEvent) => arranging && event.dataTransfer?.types.includes(DRAG_TYPE);
  function onKeyDown(event: KeyboardEvent) {
    if (!arranging || !event.altKey || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    event.preventDefault();
    arranging.step(event.key === "ArrowUp" ? -1 : 1);
  }
  return (
    <li
      class={classes("binder-row row", folder && "binder-folder", side && `drop-${side}`, outline.shown && "shown")}
      style={{ "--depth": flat ? 0 : Math.min(row.path.length, 5) }}
      draggable={Boolean(arranging)}
      onDragStart={(event) => {
        event.dataTransfer?.setData(DRAG_TYPE, outline.id);
        arranging?.startDrag();
      }}
      onDragOver={(event) => {
        if (!ours(event)) return;
        event.preventDefault();
        setSide(sideOf(event, folder));
      }}
      onDragLeave={() => setSide(undefined)}
      onDrop={(event) => {
        if (!ours(event)) return;
        event.preventDefault();
        setSide(undefined);
        arranging?.drop(sideOf(event, folder));
      }}
    >
      {selected !== undefined && (
        <label class="binder-tick">
          <input type="checkbox" aria-label={title} checked={selected} onChange={onSelect} />
        </label>
      )}
      <button
        type="button"
        class="list-row binder-open"
        data-id={outline.id}
        aria-expanded={folder && !flat ? expanded : undefined}
        onClick={selected === undefined || folder ? onOpen : onSelect}
        onKeyDown={onKeyDown}
      >
        {folder && !flat ? (
          <Icon of={expanded ? ChevronDown : ChevronRight} />
        ) : (
          <span class="page-art">{art ? <img src={art} alt="" loading="lazy" draggable={false} /> : sign}</span>
        )}
        <span class="grow">
          <span class="binder-title clamped" dir="auto">
            {title}
          </span>
          {(!folder || flat) && under && <span class="hint block binder-status one-line">{under}</span>}
          {excerpt && <span class="hint clamped">{excerpt}</span>}
        </span>
      </button>
      {folder && selected === undefined && (
        <Button look="quiet" icon={Plus} label={`Add to ${title}`} onClick={onAdd} />
      )}
      {action && (
        <CommandButton
          look="quiet"
          class="binder-action"
          command={action.command}
          label={action.name}
          onDone={showStage}
        >
          {action.label}
        </CommandButton>
      )}
    </li>
  );
}
