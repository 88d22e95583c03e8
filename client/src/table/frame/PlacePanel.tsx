import { ChevronRight, Search } from "lucide";
import type { ComponentChildren } from "preact";
import { Button } from "../../controls/Button";
import { SidePanel } from "../../controls/SidePanel";
import { Icon } from "../../ui/Icon";
import type { Section } from "../feature";
import { openFind, openPanel } from "./navigation";
import type { PlaceContents } from "./places";
import { RoomTitle } from "./RoomTitle";

interface Props {
  contents: PlaceContents;
  /** The tool that was opened from it. */
  children?: ComponentChildren;
  close(): void;
}

/** One of the named places, in the side panel: its sections and its tools. */
export function PlacePanel({ contents: { place, title, sections, panels }, children, close }: Props) {
  const draw = (section: Section) => <section.Body key={section} close={close} />;
  const find = <Button look="quiet" class="place-find" icon={Search} label="Find" onClick={openFind} />;
  return (
    <SidePanel title={title} tools={find} onClose={close}>
      <div class="place stack loose">
        {place === "Room" && <RoomTitle as="p" />}
        {sections.filter(({ order = 0 }) => order <= 0).map(draw)}
        {panels.length > 0 && (
          <nav class="tools" aria-label="Tools">
            {panels.map(({ title, hint, icon }) => (
              <Button key={title} look="bare" class="list-row tool" icon={icon} onClick={() => openPanel(title)}>
                <span class="grow">
                  <span class="tool-title">{title}</span>
                  {hint && <span class="hint">{hint}</span>}
                </span>
                <Icon of={ChevronRight} />
              </Button>
            ))}
          </nav>
        )}
        {sections.filter(({ order = 0 }) => order > 0).map(draw)}
      </div>
      {children}
    </SidePanel>
  );
}
