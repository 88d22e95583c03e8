import type { ComponentChildren } from "preact";
import { Text } from "../../../controls/Fields";
import { counted } from "../../../games/wording";
import { useView } from "../../../room/hooks";
import { sum } from "../../../ui/sum";
import { useKit } from "../../kit";
import { DotsField, rated } from "../DotsField";
import {
  AspirationList,
  BondList,
  ContactList,
  EdgeList,
  EquipmentList,
  type ListProps,
  TableFields,
} from "../details/lists";
import { OwnSkill } from "../OwnSkill";
import { Ratings } from "../Ratings";
import { SheetView } from "../SheetView";
import { PathStep } from "./PathStep";

export interface Step {
  title: string;
  lead: string;
  body: ComponentChildren;
  /** Stays in sight beside the buttons. */
  status?: string;
}

function dotsLeft(given: number, placed: number): string {
  if (!given) return `${counted(placed, "dot")} placed`;
  if (placed === given) return "All dots placed";
  return placed < given ? `${counted(given - placed, "dot")} left` : `${counted(placed - given, "dot")} over`;
}

/** The builder's pages, in order. */
export function useSteps(props: ListProps): Step[] {
  const { sheet, change } = props;
  const { bounds, path_gifts: gifts } = useKit();
  const kinds = useView().one("storypath_rules").path_kinds;
  const attributeDots = sum(
    sheet.paths.map(({ major }) => (major ? gifts.major_attribute_dots : gifts.minor_attribute_dots)),
  );
  const placed = {
    attributes: sum(Object.values(sheet.attributes).map((value) => value - bounds.attribute.min)),
    skills: sum(Object.values(sheet.skills)),
  };
  const skillDots = sheet.paths.length * gifts.skill_dots;
  const unplaced = Math.max(0, attributeDots - placed.attributes) + Math.max(0, skillDots - placed.skills);
  const dots = (only: "attributes" | "skills") => (
    <Ratings sheet={sheet} only={only}>
      {(rating) => <DotsField key={rating.name} {...rating} onChange={(value) => change(rated(rating.part, value))} />}
    </Ratings>
  );
  const who = (
    <>
      <Text label="Name" required focus max={bounds.name.max} value={sheet.name} onInput={(name) => change({ name })} />
      <Text
        label="Concept"
        placeholder="A knight who opened the gate"
        max={bounds.phrase.max}
        value={sheet.concept}
        onInput={(concept) => change({ concept })}
      />
      <TableFields {...props} />
    </>
  );
  return [
    { title: "Who are they?", lead: "Only a name is needed. Skip what your table does not use.", body: who },
    ...kinds.map((kind) => ({
      title: kind,
      lead: "A Path is a part of their past, and the Skills that came with it.",
      body: <PathStep {...props} kind={kind} />,
    })),
    {
      title: "Attributes",
      lead: "How they go about things. The first dot of each is free.",
      body: dots("attributes"),
      status: dotsLeft(attributeDots, placed.attributes),
    },
    {
      title: "Skills",
      lead: "What they have learned. A roll is one Skill and one Attribute.",
      body: (
        <>
          {dots("skills")}
          <OwnSkill skills={sheet.skills} rate={(skill, value) => change(rated({ skill }, value))} />
        </>
      ),
      status: dotsLeft(skillDots, placed.skills),
    },
    {
      title: "Edges and equipment",
      lead: "An Edge is a talent. A weapon or tool adds hits, and armour takes blows.",
      body: (
        <>
          <EdgeList {...props} />
          <EquipmentList {...props} />
        </>
      ),
    },
    {
      title: "People",
      lead: "A Bond helps on rolls about someone who matters. A Contact does favours.",
      body: (
        <>
          <BondList {...props} />
          <ContactList {...props} />
        </>
      ),
    },
    {
      title: "Aspirations",
      lead: "What you hope to see in play: two things soon, and one in the long run.",
      body: <AspirationList {...props} />,
    },
    {
      title: sheet.name,
      lead: sheet.concept,
      body: <SheetView sheet={sheet} whole />,
      status: unplaced ? dotsLeft(unplaced, 0) : undefined,
    },
  ];
}
