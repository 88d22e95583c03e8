import { useEffect, useMemo, useState } from "preact/hooks";
import type { Handout, Scene } from "../protocol";
import { useRoom } from "../room/hooks";
import { Emphasis } from "../ui/Emphasis";
import { Markdown, type Nodes } from "../ui/markdown/Markdown";

/** The server's tree of a Markdown page. Null if it has none to give, as when a delayed stream asks too late. */
function useNodes({ id, text, markdown }: Scene | Handout): Nodes | null | undefined {
  const { connection } = useRoom();
  const [nodes, setNodes] = useState<Nodes | null>();
  useEffect(() => {
    let wanted = markdown;
    const show = (found: Nodes | null) => wanted && setNodes(found);
    if (markdown) {
      connection.query({ type: "page.render", page: id }).then(
        (answer) => show(answer.nodes),
        () => show(null),
      );
    }
    return () => {
      wanted = false;
    };
  }, [connection, id, text, markdown]);
  return markdown ? nodes : null;
}

/** The text of a scene or a handout, as the stage draws it. */
export function PageText({ page }: { page: Scene | Handout }) {
  const nodes = useNodes(page);
  const formatted = useMemo(() => nodes && <Markdown nodes={nodes} />, [nodes]);
  if (nodes !== null) return formatted ?? null;
  return (
    <p class="stage-prose">
      <Emphasis text={page.text} />
    </p>
  );
}
