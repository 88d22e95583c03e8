import { useState } from "preact/hooks";
import { useListener, useRoom } from "../../room/hooks";

/** A number that grows whenever something in this seat's binder may have changed, for `useQuery`. */
export function useBinderVersion(): number {
  const { connection } = useRoom();
  const [version, setVersion] = useState(0);
  const changed = () => setVersion((before) => before + 1);
  useListener(connection.signals, ({ type }) => type === "outlines" && changed());
  useListener(connection.views, changed);
  return version;
}
