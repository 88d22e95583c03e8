import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Answers, Query } from "../protocol";
import type { Connection, ConnectionState } from "./connection";
import type { Listeners } from "./listeners";
import type { View } from "./view";

export interface Room extends ConnectionState {
  connection: Connection;
  view: View;
  settled: View;
}

// Never read outside its provider, so it needs no default.
export const RoomContext = createContext<Room>(undefined as never);

export const useRoom = (): Room => useContext(RoomContext);

export const useView = (): View => useRoom().view;

/** The view to take results from: it lags until this screen's dice stop tumbling. */
export const useSettled = (): View => useRoom().settled;

/** Whether the dice of a `roll` entry are still tumbling on this screen. */
export const useTumbling = (entry: number): boolean => entry > useSettled().newest;

/** Calls the latest `listener` for each value, as in `useListener(connection.signals, …)`. */
export function useListener<T>(listeners: Listeners<T>, listener: (value: T) => void): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => listeners.add((value) => latest.current(value)), [listeners]);
}

/** The answer to a query, asked again when the query or `version` changes. The last answer stays meanwhile. */
export function useQuery<Q extends Query>(query: Q | null, version?: unknown): Answers[Q["type"]] | undefined {
  const { connection } = useRoom();
  const [answer, setAnswer] = useState<Answers[Q["type"]]>();
  const asked = JSON.stringify([query, version]);
  useEffect(() => {
    const question: Q | null = JSON.parse(asked)[0];
    let wanted = true;
    const show = (found?: Answers[Q["type"]]) => wanted && setAnswer(found);
    if (question) connection.query(question).then(show, () => show());
    else show();
    return () => {
      wanted = false;
    };
  }, [connection, asked]);
  return answer;
}
