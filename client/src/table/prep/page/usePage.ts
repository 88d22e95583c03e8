import { useEffect, useState } from "preact/hooks";
import type {
  Clue,
  Handout,
  JournalPage,
  Npc,
  OpenPage,
  PrivateNote,
  RandomTable,
  ReadyMade,
  Scene,
} from "../../../protocol";
import { useRoom } from "../../../room/hooks";
import { Refusal } from "../../../room/http";
import { useBinderVersion } from "../useBinderVersion";

export type PageDocument = Scene | Handout | Clue | Npc | RandomTable | ReadyMade | JournalPage | PrivateNote;
export type Page = OpenPage & { document: PageDocument };

/** A page, read again whenever it or its buttons may have changed. It is null if it is gone, or is not for this seat. */
export function usePage(id: string): { page?: Page | null; problem?: string } {
  const { connection, view } = useRoom();
  const [page, setPage] = useState<Page | null>();
  const [failures, setFailures] = useState(0);
  const [problem, setProblem] = useState<string>();
  const version = useBinderVersion();
  const named = view.gm && [view.all("clock").map(({ title }) => title), view.all("character").map(({ name }) => name)];
  useEffect(() => {
    let wanted = true;
    connection.query({ type: "page.read", page: id }).then(
      (answer) => wanted && setPage(answer as Page),
      (error) => {
        if (error instanceof Refusal && error.code === "not_found") return wanted && setPage(null);
        setProblem(error.message);
        return setTimeout(() => wanted && setFailures(failures + 1), 2000);
      },
    );
    return () => {
      wanted = false;
    };
  }, [connection, id, version, failures, JSON.stringify(named), Boolean(view.find("fight"))]);
  return { page, problem };
}
