import { MapPin } from "lucide";
import { CommandButton } from "../../controls/Button";
import { Group } from "../../controls/Fields";
import type { Offer, Scene } from "../../protocol";
import { useView } from "../../room/hooks";
import { optionsOf, type View } from "../../room/view";
import { Avatar } from "../../ui/people/Avatar";
import { findSubject, type Subject } from "../../ui/people/subjects";
import { liveScene, type Spot, tokensOn } from "../../ui/stage/Scene";

/** The first are far apart, so that names stay clear of each other on a narrow picture too. */
const STARTING_SPOTS: Spot[] = [
  { x: 500, y: 460 },
  ...[720, 200].flatMap((y) => [220, 780].map((x) => ({ x, y }))),
  ...[720, 200, 460].flatMap((y) => [500, 360, 640, 80, 920].map((x) => ({ x, y }))),
];

export function subjectsIn(view: View, offer: Offer | undefined, field: string): Subject[] {
  return optionsOf(offer, field).flatMap((id) => findSubject(view, id) ?? []);
}

export function SubjectName({ subject }: { subject: Subject }) {
  return (
    <>
      <Avatar seat={subject.seat} subject={subject.id} name={subject.name} />
      <span class="one-line">{subject.name}</span>
    </>
  );
}

/** The command that puts a subject's token on a scene, clear of the others, or takes it off if it is there. */
function toggleTokenCommand(view: View, scene: Scene, subject: string) {
  const tokens = tokensOn(view, scene).map(({ token }) => token);
  const about = { scene: scene.id, subject };
  if (tokens.some((token) => token.subject === subject)) return { type: "scene_token.remove", ...about } as const;
  const free = STARTING_SPOTS.find(({ x, y }) => tokens.every((token) => Math.hypot(token.x - x, token.y - y) > 100));
  return { type: "scene_token.place", ...about, ...free } as const;
}

/** Chips for the tokens that this seat may put on a scene. */
export function TokenTray({ scene }: { scene: Scene }) {
  const view = useView();
  return (
    <Group
      label="On this scene"
      hint="Tap a name to put its token on the scene. There, drag it, tap it and then its place, or use the arrow keys."
    >
      {subjectsIn(view, view.offer("scene_token.place"), "subject").map((subject) => {
        const command = toggleTokenCommand(view, scene, subject.id);
        const placed = command.type === "scene_token.remove";
        return (
          <CommandButton key={subject.id} class="with-avatar" command={command} pressed={placed}>
            <SubjectName subject={subject} />
          </CommandButton>
        );
      })}
    </Group>
  );
}

/** Puts a person, character or Extra on the table's scene, or takes them off it. */
export function TokenButton({ subject }: { subject: string }) {
  const view = useView();
  const scene = liveScene(view);
  const command = scene && view.offer("scene_token.place", { subject }) && toggleTokenCommand(view, scene, subject);
  return (
    <CommandButton command={command} icon={MapPin}>
      {command?.type === "scene_token.remove" ? "Take off the scene" : "Put on the scene"}
    </CommandButton>
  );
}
