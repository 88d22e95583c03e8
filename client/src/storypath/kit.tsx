import { type ComponentType, createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import type { StorypathKit } from "../protocol";
import { useRoom } from "../room/hooks";

// Never read outside its provider, so it needs no default.
const KitContext = createContext<StorypathKit>(undefined as never);
// It changes only with the server's build, which reloads the page.
let asked: Promise<StorypathKit> | undefined;
let known: StorypathKit | undefined;

/** The server's lists and bounds, for anything beneath `withKit`. */
export const useKit = (): StorypathKit => useContext(KitContext);

/** `Part`, from the moment that the kit has come. A refused query is asked again when the view changes. */
export function withKit<Props extends object>(Part: ComponentType<Props>): ComponentType<Props> {
  return function WithKit(props) {
    const room = useRoom();
    const [kit, setKit] = useState(known);
    useEffect(() => {
      if (kit) return;
      asked ??= room.connection.query({ type: "storypath.kit" });
      asked.then(
        (answer) => {
          known = answer;
          setKit(answer);
        },
        () => {
          asked = undefined;
        },
      );
    }, [room, kit]);
    if (!kit) return null;
    return (
      <KitContext.Provider value={kit}>
        <Part {...props} />
      </KitContext.Provider>
    );
  };
}
