import { createContext } from "preact";
import { Listeners } from "../room/listeners";

export interface DockedPanel {
  /** The panels that it was opened from, outermost first. */
  readonly parents: readonly DockedPanel[];
  title: string;
  /** It is the GM's notes, which return after a panel that was opened from outside the dock. */
  stays?: boolean;
  element?: HTMLElement;
  close(): void;
}

/** The table's one side panel. It holds a panel and those that it was opened from, and shows the last. */
export class Dock {
  readonly element = Object.assign(document.createElement("div"), { className: "dock" });
  /** Emits whether it holds a panel. */
  readonly changes = new Listeners<boolean>();
  private readonly panels = new Set<DockedPanel>();

  /** A ref for the element that it fills. */
  readonly attach = (parent: HTMLElement | null): void => parent?.append(this.element);

  get isOpen(): boolean {
    return this.panels.size > 0;
  }

  /** Outermost first. */
  get openPanels(): DockedPanel[] {
    return [...this.panels].sort((a, b) => a.parents.length - b.parents.length);
  }

  /** The innermost panel that `stays`, after those that it was opened from. */
  get stayingPanels(): DockedPanel[] {
    const last = this.openPanels.findLast(({ stays }) => stays);
    return last ? [...last.parents, last] : [];
  }

  add(panel: DockedPanel, element: HTMLElement): void {
    const others = [...this.panels];
    // A panel that opens together with its parent is added first.
    const inner = others.filter(({ parents }) => parents.includes(panel));
    for (const other of others) if (!panel.parents.includes(other) && !inner.includes(other)) other.close();
    panel.element = element;
    this.panels.add(panel);
    this.element.insertBefore(element, inner.at(-1)?.element ?? null);
    this.changes.emit(true);
  }

  remove(panel: DockedPanel): void {
    panel.element?.remove();
    this.panels.delete(panel);
    this.changes.emit(this.isOpen);
  }

  /** Goes back one panel. */
  closeShown(): void {
    [...this.panels].find(({ element }) => element === this.element.lastElementChild)?.close();
  }

  /** Goes back to the outermost panel. */
  closeInner(): void {
    for (const panel of [...this.panels]) if (panel.parents.length > 0) panel.close();
  }

  closeAll(except: readonly DockedPanel[] = []): void {
    for (const panel of [...this.panels]) if (!except.includes(panel)) panel.close();
  }
}

/** Where a panel opens. */
export interface Docking {
  dock: Dock;
  /** The panels that it opens on top of. Without them, those that stay. */
  parents?: readonly DockedPanel[];
  /** Those of the parents that Close leaves open. */
  kept?: readonly DockedPanel[];
}

/** Null where there is no side panel to open: outside the table, and inside a dialog. */
export const DockContext = createContext<Docking | null>(null);
