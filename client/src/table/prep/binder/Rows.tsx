import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { useCommand } from "../../../controls/useAction";
import { useView } from "../../../room/hooks";
import { type Arranging, Row } from "./Row";
import { moveCommand, stepCommand, type TreeRow } from "./tree";

/** Rows are drawn as they are scrolled to, so that a large binder does not slow the table. */
const BATCH = 40;

interface Props {
  rows: readonly TreeRow[];
  flat: boolean;
  excerpts?: ReadonlyMap<string, string>;
  closed?: readonly string[];
  selection?: ReadonlySet<string>;
  onOpen(row: TreeRow): void;
  onSelect?(row: TreeRow): void;
  onAdd?(folder: string): void;
}

export function Rows({ rows, flat, excerpts, closed = [], selection, onOpen, onSelect, onAdd }: Props) {
  const { gm } = useView();
  const { send, refusal } = useCommand();
  const [most, setMost] = useState(BATCH);
  const [list, end] = [useRef<HTMLUListElement>(null), useRef<HTMLDivElement>(null)];
  const moving = useRef<{ dragged: readonly string[]; stepped?: string }>({ dragged: [] }).current;
  const more = rows.length > most;

  useEffect(() => {
    const observer = new IntersectionObserver(([seen]) => seen?.isIntersecting && setMost(most + BATCH));
    if (more && end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [more, most]);

  // An element that is moved in the document loses the focus.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body || !moving.stepped) return;
    list.current?.querySelector<HTMLElement>(`[data-id="${moving.stepped}"]`)?.focus();
    moving.stepped = undefined;
  });

  const arranging = (row: TreeRow): Arranging => ({
    startDrag() {
      moving.dragged = selection?.has(row.outline.id) ? [...selection] : [row.outline.id];
    },
    drop: (side) => moving.dragged.includes(row.outline.id) || send(moveCommand(moving.dragged, row, side)),
    step(by) {
      const command = stepCommand(row, by);
      moving.stepped = row.outline.id;
      if (command) send(command);
    },
  });

  return (
    <>
      {refusal}
      <ul ref={list} class="binder-rows" aria-label="Pages">
        {rows.slice(0, most).map((row) => (
          <Row
            key={row.outline.id}
            {...{ row, flat }}
            excerpt={excerpts?.get(row.outline.id)}
            expanded={!closed.includes(row.outline.id)}
            selected={selection?.has(row.outline.id)}
            arranging={gm && !flat ? arranging(row) : undefined}
            onOpen={() => onOpen(row)}
            onSelect={() => onSelect?.(row)}
            onAdd={() => onAdd?.(row.outline.id)}
          />
        ))}
      </ul>
      {more && (
        <div ref={end}>
          <Button look="quiet" onClick={() => setMost(most + BATCH)}>
            {(rows.length - most).toLocaleString()} more
          </Button>
        </div>
      )}
    </>
  );
}
