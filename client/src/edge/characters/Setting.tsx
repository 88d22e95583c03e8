import { useEffect, useState } from "preact/hooks";
import { Button } from "../../controls/Button";
import { Form, Text } from "../../controls/Fields";
import { useDraft } from "../../controls/useDraft";
import { useEdit } from "../../controls/useEdit";
import { useTaps } from "../../controls/useTaps";
import { capital } from "../../games/wording";
import type { WordSetting } from "../../protocol";
import { useView } from "../../room/hooks";
import { maxOf } from "../../room/view";
import { openPanel } from "../../table/frame/navigation";
import { BackdropStill } from "../../ui/art/Backdrop";
import { attributesOf, Phrase, Pips, PROMPTS, SETTING_ATTRIBUTES } from "./attributes";
import { ReadyMadeTile } from "./ReadyMadeTile";
import { DiceSlots, spreadOf, UnplacedDice, unplaced } from "./spread";
import { useKit } from "./useKit";

function ReadySettings({ done }: { done?(): void }) {
  const view = useView();
  return (
    <ul class="edge-ready-mades tiles">
      {Object.entries(useKit()?.settings ?? {}).map(([id, { title, setting, backdrop }]) => (
        <ReadyMadeTile
          key={id}
          id={id}
          offer={view.offer("setting.adopt", { ready_made: id })}
          style={setting.style.phrase}
          title={title}
          lines={[setting.genre.phrase, setting.purpose.phrase]}
          art={<BackdropStill name={backdrop} />}
          done={done}
        />
      ))}
    </ul>
  );
}

/** One phrase of the setting. It follows other people's edits unless this person has an unsaved one. */
function PhraseField({ attribute, focus }: { attribute: WordSetting["attribute"]; focus: boolean }) {
  const view = useView();
  const { phrase } = view.one("edge_setting")[attribute];
  const { value, change, save, conflicted, refusal } = useEdit({
    name: `edge-setting:${attribute}`,
    current: { phrase },
    update: ({ was }, line) => ({ type: "setting.word", attribute, ...line, was }),
    labels: { phrase: capital(attribute) },
  });
  const offer = view.offer("setting.word", { attribute });
  if (!offer) {
    return (
      <p class="field">
        <span class="field-label">{capital(attribute)}</span>
        {phrase || <span class="soft">The GM words this one.</span>}
      </p>
    );
  }
  return (
    <Form onSubmit={save}>
      <Text
        label={capital(attribute)}
        max={maxOf(offer, "phrase")}
        rows={1}
        enterSubmits
        focus={focus}
        placeholder={PROMPTS[attribute]}
        value={value.phrase}
        onInput={(phrase) => change({ phrase })}
        onBlur={conflicted ? undefined : save}
      />
      {refusal}
    </Form>
  );
}

/** The phrase that was tapped on the stage, which the editor focuses. */
const useTappedPhrase = () => useDraft("edge-setting-tapped", "");

export function SettingEditor({ close }: { close(): void }) {
  const [focus, setFocus] = useTappedPhrase();
  useEffect(() => () => setFocus(null), []);
  const view = useView();
  const setting = view.one("edge_setting");
  const kit = useKit();
  const [moving, setMoving] = useState<number[]>();
  const { send, refusal } = useTaps();
  const spread = moving ?? spreadOf(setting);
  const limits = view.offer("setting.spread") && kit?.setting_spread;
  async function assign(next: number[]) {
    setMoving(next);
    if (limits && unplaced(next, limits) === 0 && (await send({ type: "setting.spread", spread: next }))) {
      setMoving((latest) => (latest === next ? undefined : latest));
    }
  }
  return (
    <div class="stack edge-setting-editor">
      <p class="hint">Word it together: each line reaches the table as you leave it. The GM rolls these dice.</p>
      {SETTING_ATTRIBUTES.map((name, at) => (
        <div key={name} class="edge-line">
          <PhraseField attribute={name} focus={name === focus} />
          {limits && name !== "style" ? (
            <DiceSlots name={name} at={at} spread={spread} limits={limits} onChange={assign} />
          ) : (
            <p class="edge-tray row">
              <Pips count={setting[name].dice} style={name === "style"} />
            </p>
          )}
        </div>
      ))}
      <div class="row end">
        {limits && <UnplacedDice spread={spread} limits={limits} />}
        <Button look="primary" disabled={limits && unplaced(spread, limits) !== 0} onClick={close}>
          Done
        </Button>
        {refusal}
      </div>
      {view.offer("setting.adopt") && (
        <>
          <h3>Or replace it with one of ours</h3>
          <ReadySettings done={close} />
        </>
      )}
    </div>
  );
}

/** On the stage of a new room, until the setting is worded. */
export function Setting() {
  const view = useView();
  const attributes = attributesOf(view.one("edge_setting"));
  const [, setTapped] = useTappedPhrase();
  const fresh = view.offer("setting.adopt") && attributes.every(({ phrase }) => !phrase);
  function edit(name: string) {
    setTapped(name);
    openPanel("The setting");
  }
  return (
    <section class="stack">
      {fresh && (
        <>
          <h2 class="edge-title">Where does the story happen?</h2>
          <ReadySettings />
        </>
      )}
      <h2 class="eyebrow">{fresh ? "Or word a setting together" : "The setting"}</h2>
      <div class="edge-setting">
        {attributes.map((attribute) => (
          <Button key={attribute.name} look="bare" class="edge-phrase stack" onClick={() => edit(attribute.name)}>
            <Phrase {...attribute} blank={PROMPTS[attribute.name]} />
          </Button>
        ))}
      </div>
    </section>
  );
}
