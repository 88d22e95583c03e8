import { Archive, Copy, History as HistoryIcon, Pencil, Sparkles } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Button, type ButtonProps, CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import type { Sheet } from "../../protocol";
import { useView } from "../../room/hooks";
import { CharacterTools } from "../../table/people/CharacterTools";
import { Avatar } from "../../ui/people/Avatar";
import { OwnRoll } from "../actions/OwnRoll";
import { NO_PAIR, plainTerms } from "../actions/terms/terms";
import { useRollDraft } from "../actions/terms/useRollDraft";
import { Advances } from "../advancement/Advances";
import { Condition } from "../fights/Condition";
import { useKit } from "../kit";
import { History } from "./History";
import { SheetEditor } from "./SheetEditor";
import { SheetView } from "./SheetView";
import { sheetsIn } from "./sheets";

function OpenSheet({ sheet, close }: { sheet: Sheet; close(): void }) {
  const view = useView();
  const [pair, setPair] = useState(NO_PAIR);
  const [{ terms }, setDraft] = useRollDraft(`own-roll:${sheet.id}`, { terms: plainTerms(useKit()) });
  const [editing, setEditing] = useState(false);
  // It stays once shown, or spending the last point would close the advances.
  const earned = useRef(false);
  earned.current ||= sheet.experience > 0;
  const about = { character: sheet.id };
  const rolls = Boolean(view.offer("action.start", about));
  const mine = Boolean(view.offer("character.edit", about));
  if (editing) return <SheetEditor sheet={sheet} close={() => setEditing(false)} />;
  return (
    <>
      <div class="row tight sp-portrait">
        <Avatar seat={sheet.seat} subject={sheet.id} name={sheet.name} />
        <p class="grow serif">{sheet.concept}</p>
        {mine && (
          <Button class="no-print" icon={Pencil} onClick={() => setEditing(true)}>
            Edit
          </Button>
        )}
      </div>
      <Condition sheet={sheet} folded />
      {earned.current && (
        <div class="row spread soft sp-earned">
          <p>
            <b class="serif">{sheet.experience}</b> experience
          </p>
          {mine && (
            <PanelButton class="no-print" icon={Sparkles} wide opens="Advances" body={() => <Advances sheet={sheet} />}>
              Spend it
            </PanelButton>
          )}
        </div>
      )}
      <SheetView sheet={sheet} pair={pair} onPick={rolls ? setPair : undefined} onArt={close}>
        {(rolling) => (
          <>
            <div class="row no-print sp-sheet-tools">
              <CharacterTools character={sheet.id} />
              <PanelButton look="quiet" icon={HistoryIcon} wide opens="History" body={() => <History sheet={sheet} />}>
                History
              </PanelButton>
              <CommandButton offer={view.offerFor("adversary.duplicate", about)} look="quiet" icon={Copy} />
              <CommandButton offer={view.offerFor("character.retire", about)} look="quiet" icon={Archive} />
            </div>
            {rolls &&
              rolling &&
              (pair.attribute || pair.pool ? (
                <OwnRoll
                  sheet={sheet}
                  pair={pair}
                  drafted={terms}
                  setTerms={(terms) => setDraft(terms && { terms })}
                  close={close}
                />
              ) : (
                <p class="sp-footer hint no-print">
                  To roll, tap{" "}
                  {sheet.pools.length ? "a pool" : pair.skill ? "an Attribute" : "an Attribute and a Skill"}.
                </p>
              ))}
          </>
        )}
      </SheetView>
    </>
  );
}

/** A character by id. */
export function CharacterPanel({ id, close }: { id: string; close(): void }) {
  const sheet = sheetsIn(useView()).find((each) => each.id === id);
  return sheet ? <OpenSheet sheet={sheet} close={close} /> : null;
}

export function SheetButton({ sheet, ...button }: { sheet: Sheet } & ButtonProps) {
  return (
    <PanelButton {...button} wide opens={sheet.name} body={(close) => <OpenSheet sheet={sheet} close={close} />} />
  );
}
