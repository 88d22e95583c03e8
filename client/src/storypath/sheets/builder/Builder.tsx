import { ChevronLeft } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../../controls/Button";
import { Form } from "../../../controls/Fields";
import { useDraft } from "../../../controls/useDraft";
import { useEdit } from "../../../controls/useEdit";
import type { Sheet } from "../../../protocol";
import { classes } from "../../../ui/classes";
import { useSteps } from "./steps";
import "./builder.css";

interface Props {
  blank: Sheet;
  /** Who is to play it, if not its maker. */
  seat?: string;
  close(): void;
}

/** Makes a character one question at a time. A refresh keeps the answers and the page. */
export function Builder({ blank, seat, close }: Props) {
  const [page, setPage] = useDraft("builder:page", 0);
  const creation = ({ type: _, id: __, ...fields }: Sheet) => ({ ...fields, type: "character.create" as const, seat });
  const edit = useEdit({
    name: "builder",
    current: blank,
    create: creation,
    update: (_, sheet) => creation(sheet),
    done(answer) {
      setPage(null);
      if (answer) close();
    },
  });
  const steps = useSteps({ sheet: edit.value, change: edit.change });
  const at = Math.min(page, steps.length - 1);
  const last = at === steps.length - 1;
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(at);
  useLayoutEffect(() => {
    if (shown.current === at) return;
    shown.current = at;
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest(".dialog-body")?.scrollTo(0, 0);
  }, [at]);
  const step = steps[at];
  if (!step) return null;
  return (
    <Form
      class={classes("stack sp-sheet sp-builder", !last && "sp-editor")}
      onSubmit={() => (last ? edit.save() : setPage(at + 1))}
    >
      <header>
        <div class="sp-progress" role="img" aria-label={`Step ${at + 1} of ${steps.length}`}>
          {steps.map((_, index) => (
            <span key={index} class={index <= at ? "sp-on" : undefined} />
          ))}
        </div>
        <h3 ref={heading} tabIndex={-1}>
          {step.title}
        </h3>
        <p class="soft">{step.lead}</p>
      </header>
      <div key={at} class="stack grow">
        {step.body}
      </div>
      <div class="sp-footer row">
        {last && edit.refusal}
        {at > 0 && <Button look="quiet" icon={ChevronLeft} label="Previous step" onClick={() => setPage(at - 1)} />}
        {at === 0 && edit.changed && (
          <Button look="quiet" onClick={edit.discard}>
            Start again
          </Button>
        )}
        <output class="grow sp-rating">{step.status}</output>
        <Button submit look="primary" busy={last && edit.busy}>
          {last ? "Join the story" : "Next"}
        </Button>
      </div>
    </Form>
  );
}
