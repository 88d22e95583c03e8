import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";

interface StageState {
  /** The stage's em, in pixels. */
  em: number;
  /** It is a phone's stage, too small for a side column or the cast's names. */
  compact: boolean;
  /** It is too low for subtitles under the play. */
  short: boolean;
  onOpen?(id: string): void;
}

export const StageContext = createContext<StageState>({ em: 16, compact: false, short: false });

export const useStage = (): StageState => useContext(StageContext);

/** Something that a seat can tap to open. On a screen that only watches it is a plain box. */
export function Openable({ id, class: name, children }: { id: string; class: string; children: ComponentChildren }) {
  const { onOpen } = useStage();
  return onOpen ? (
    <button type="button" class={`stage-openable ${name}`} onClick={() => onOpen(id)}>
      {children}
    </button>
  ) : (
    <span class={name}>{children}</span>
  );
}

/** Makes its whole parent something to tap. It is apart from the text, since a button cannot break across pages. */
export function OpenCover({ id, label }: { id: string; label: string }) {
  const { onOpen } = useStage();
  return onOpen ? (
    <button type="button" class="stage-openable stage-open-cover" aria-label={label} onClick={() => onOpen(id)} />
  ) : null;
}
