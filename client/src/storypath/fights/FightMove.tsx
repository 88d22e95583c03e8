import { Dices, Ellipsis, Flag, Swords, X } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { PanelButton } from "../../controls/SidePanel";
import type { Fight, Fighter } from "../../protocol";
import { useSettled, useView } from "../../room/hooks";
import { optionsOf, type View } from "../../room/view";
import { findSubject } from "../../ui/people/subjects";
import { Aim } from "./Aim";
import { harmWords } from "./Badges";
import { pickFighter, usePickedFighter } from "./picked";
import { StatusChips } from "./StatusChips";
import "./fights.css";

const FighterPanel = lazy(async () => (await import("./FighterPanel")).FighterPanel);

function plays(view: View, { character }: Fighter): boolean {
  const seat = findSubject(view, character)?.seat;
  return seat ? seat === view.you.seat : view.gm;
}

/** The character whose turn it is, if they can attack this target; or else one of this seat's own. */
function attackerOf(view: View, fight: Fight, target: Fighter): Fighter | undefined {
  const able = fight.fighters.filter(({ character }) =>
    view.offer("fight.attack", { character, target: target.character }),
  );
  return able.find(({ character }) => character === fight.current) ?? able.find((each) => plays(view, each));
}

function Picked({ fight, fighter }: { fight: Fight; fighter: Fighter }) {
  const view = useView();
  const { character, name } = fighter;
  const attacker = attackerOf(view, fight, fighter);
  const mine = view.offer("status.give", { character });
  const buttons = (
    <>
      {(mine || view.gm) && (
        <PanelButton
          icon={Ellipsis}
          label={`More about ${name}`}
          opens={name}
          body={(close) => <FighterPanel fighter={fighter} close={close} />}
        />
      )}
      <Button look="quiet" icon={X} label="Cancel" onClick={() => pickFighter(null)} />
    </>
  );
  const statuses = view.find("statuses", character)?.held.map((each) => each.name) ?? [];
  return (
    <div class="stack fight-move fight-picked">
      {attacker ? (
        <Aim key={`${attacker.character}:${character}`} attacker={attacker} target={fighter}>
          {buttons}
        </Aim>
      ) : (
        <div class="row tight">
          <p class="grow sp-prompt clamped">
            <b>{name}</b> <span class="soft">{[harmWords(view, character), ...statuses].join(", ")}</span>
          </p>
          {buttons}
        </div>
      )}
      {mine && (
        <fieldset class="row sp-chips fight-strip" aria-label={`Statuses of ${name}`}>
          <StatusChips character={character} />
        </fieldset>
      )}
    </div>
  );
}

function Turn({ fight }: { fight: Fight }) {
  const view = useView();
  const [ending, setEnding] = useState(false);
  const current = fight.fighters.find(({ character }) => character === fight.current);
  const among = (ids: readonly unknown[]) => fight.fighters.filter(({ character }) => ids.includes(character));
  const attack = view.offered("fight.attack").find(({ urgent }) => urgent);
  const pass = view.offers.find(({ type }) => type === "fight.pass");
  const end = view.offer("fight.end");
  const initiative = view.offers.filter(({ type, urgent }) => type === "fight.initiative" && urgent);
  if (end?.urgent || initiative.length || !current) {
    return (
      <div class="row sp-idle">
        {end?.urgent && <CommandButton look="primary" icon={Flag} offer={end} />}
        {initiative.map((offer) => (
          <CommandButton key={offer.args.character} look="primary" icon={Dices} offer={offer} />
        ))}
        {!current && !end?.urgent && <CommandButton offer={pass} />}
      </div>
    );
  }
  if (!pass || !plays(view, current)) return null;
  const next = among(optionsOf(pass, "to"));
  if (attack && !ending) {
    return (
      <div class="fight-move fight-turn sp-chips">
        <p class="sp-prompt clamped">
          <b>
            <span>{current.name}</span>’s turn.
          </b>{" "}
          <span class="soft">Whom do you attack?</span>
        </p>
        <div class="row sp-chips fight-strip fight-names fight-targets">
          {among(optionsOf(attack, "target")).map(({ character, name }) => (
            <Button key={character} icon={Swords} label={`Attack ${name}`} onClick={() => pickFighter(character)}>
              {name}
            </Button>
          ))}
        </div>
        {next.length ? (
          <Button look="quiet" class="fight-end-turn" onClick={() => setEnding(true)}>
            End the turn
          </Button>
        ) : (
          <CommandButton look="quiet" class="fight-end-turn" offer={pass} />
        )}
      </div>
    );
  }
  return (
    <div class="stack fight-move">
      <p class="sp-prompt one-line">
        <b>{next.length ? pass.label : pass.hint}</b>
      </p>
      <div class="row sp-chips fight-strip fight-names">
        {next.map(({ character, name }) => (
          <CommandButton key={character} offer={pass} fields={{ to: character }} label={`${name} is next`}>
            {name}
          </CommandButton>
        ))}
        {!next.length && <CommandButton look="primary" offer={pass} />}
        {attack && <Button look="quiet" icon={X} label="Keep the turn" onClick={() => setEnding(false)} />}
      </div>
    </div>
  );
}

/** This seat's move in a fight: whom to attack, who is next, or what to do about the fighter that was tapped. */
export function FightMove() {
  const fight = useView().find("fight");
  const settled = useSettled().find("fight");
  const id = usePickedFighter();
  // The roll or the new turn has taken over from whatever was picked before it.
  useEffect(() => () => pickFighter(null), [fight?.turn]);
  const picked = fight?.fighters.find(({ character }) => character === id);
  if (!fight || !settled) return null;
  return picked ? <Picked fight={fight} fighter={picked} /> : <Turn key={fight.turn} fight={fight} />;
}
