import { Archive, Download, Trash2 } from "lucide";
import { Button, CommandButton } from "../../../controls/Button";
import { Form, Text } from "../../../controls/Fields";
import { useCommand } from "../../../controls/useAction";
import { useDraft } from "../../../controls/useDraft";
import { useView } from "../../../room/hooks";
import { saveFile } from "../../../room/transfer";
import { readersOf } from "../kinds";
import type { Page } from "../page/usePage";

function AddLine({ page }: { page: string }) {
  const [text, setText] = useDraft(`journal-line:${page}`, "");
  const { send, busy, refusal } = useCommand();
  const add = async () => (await send({ type: "journal.add", page, text })) && setText(null);
  return (
    <Form onSubmit={add}>
      <div class="row tight bottom">
        <Text
          grow
          bare
          label="Add a line"
          placeholder="Add a line"
          rows={1}
          enterSubmits
          required
          value={text}
          onInput={setText}
        />
        <Button submit look={text ? "primary" : undefined} busy={busy}>
          Add
        </Button>
      </div>
      {refusal}
    </Form>
  );
}

/** What stands under a journal page or a private note. */
export function JournalTools({ page: { document, text } }: { page: Page }) {
  const { type, id, title } = document;
  const shared = type === "journal_page";
  const download = () => saveFile(new Blob([`# ${title}\n\n${text}\n`], { type: "text/markdown" }), `${title}.md`);
  return (
    <>
      <AddLine page={id} />
      <p class="hint">{readersOf(useView(), type)}</p>
      <div class="row">
        <Button look="quiet" icon={Download} onClick={download}>
          Download
        </Button>
        <CommandButton
          look="quiet"
          icon={shared ? Archive : Trash2}
          command={{ type: "journal.retire", page: id }}
          confirm={shared ? "It leaves everyone’s journal, and can be brought back." : "Delete this note?"}
        >
          {shared ? "Put away" : "Delete"}
        </CommandButton>
      </div>
    </>
  );
}
