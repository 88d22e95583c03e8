import { ChevronRight, Search } from "lucide";
import { Button } from "../../controls/Button";
import { SidePanel } from "../../controls/SidePanel";
import { Icon } from "../../ui/Icon";
import { openFind, openPanel } from "./navigation";
import type { PlaceContents } from "./places";
import { RoomTitle } from "./RoomTitle";

interface Props {
  contents: PlaceContents;
  /** The title of the tool that is open. */
  tool?: string;
  closeTool(): void;
  close(): void;
}

/** One of the named places, in the side panel: its sections, then its tools. */
export function PlacePanel({ contents: { place, title, sections, panels }, tool, closeTool, close }: Props) {
  const open = panels.find((panel) => panel.title === tool);
  const find = <Button look="quiet" class="place-find" icon={Search} label="Find" onClick={openFind} />;
  return (
    <SidePanel title={title} tools={find} onClose={close}>
      <div class="place stack loose">
        {place === "Room" && <RoomTitle as="p" />}
        {sections.map((section) => (
          <section.Body key={section} close={close} />
        ))}
        {panels.length > 0 && (
          <nav class="tools" aria-label="Tools">
            {panels.map(({ title, hint, icon }) => (
              <Button key={title} look="bare" class="tool" icon={icon} label={title} onClick={() => openPanel(title)}>
                <span class="grow">
                  <span class="tool-title">{title}</span>
                  {hint && <span class="hint">{hint}</span>}
                </span>
                <Icon of={ChevronRight} />
              </Button>
            ))}
          </nav>
        )}
      </div>
      {open && (
        <SidePanel key={open.title} title={open.title} wide={open.wide} onClose={closeTool}>
          <open.Body close={closeTool} />
        </SidePanel>
      )}
    </SidePanel>
  );
}
