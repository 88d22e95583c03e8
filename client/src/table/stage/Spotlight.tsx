import { Hand, Lamp } from "lucide";
import { CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import { useView } from "../../room/hooks";
import { optionsOf } from "../../room/view";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { Avatar, seatColour } from "../../ui/people/Avatar";
import "./spotlight.css";

const LEADER_HINTS = { challenge: "For now the challenge decides who speaks." };

function PassSpotlight({ close }: { close(): void }) {
  const view = useView();
  const { leader, name, upcoming } = view.one("spotlight");
  const raised = view.one("raised_hands").seats;
  const pass = view.offered("spotlight.pass").find((offer) => "seat" in offer.fields);
  const seats = optionsOf(pass, "seat").map(String);
  return (
    <>
      <p class="soft">
        {name ? `${name} has the story.` : "Nobody has the story."} {leader && LEADER_HINTS[leader]}{" "}
        {upcoming.length > 0 && `Then: ${upcoming.map((next) => next.name).join(", ")}.`}
      </p>
      {pass && <h3 class="eyebrow">Pass it to</h3>}
      <div class="row">
        {[...raised.filter((seat) => seats.includes(seat)), ...seats.filter((seat) => !raised.includes(seat))].map(
          (seat) => {
            const characters = view.all("character").filter((character) => character.seat === seat);
            const choices = characters.length > 1 ? characters : [{ id: undefined, name: view.seat(seat)?.name }];
            return choices.map(({ id, name }) => (
              <CommandButton
                key={id ?? seat}
                offer={pass}
                fields={{ seat, character: id }}
                class="with-avatar"
                onDone={close}
              >
                <Avatar seat={seat} subject={id} name={name} />
                {name}
                {raised.includes(seat) && <Icon of={Hand} />}
              </CommandButton>
            ));
          },
        )}
      </div>
      <div class="row">
        <CommandButton offer={view.offer("spotlight.ask")} icon={Hand} onDone={close} />
        <CommandButton offer={view.offer("spotlight.pass", { seat: null })} look="quiet" onDone={close} />
      </div>
    </>
  );
}

/** Who has the story. */
export function Spotlight() {
  const view = useView();
  const { seat, character, name, upcoming } = view.one("spotlight");
  const raised = view.one("raised_hands").seats.map((id) => view.seat(id)?.name);
  const mine = seat !== null && seat === view.you.seat;
  const next = raised.length ? `Asking: ${raised.join(", ")}` : upcoming[0] && `Next: ${upcoming[0].name}`;
  return (
    <div class="bar-spotlight">
      <PanelButton
        look="bare"
        class={`spotlight ${seat ? `active ${seatColour(view, seat, character)}` : ""}`}
        opens="The spotlight"
        body={(close) => <PassSpotlight close={close} />}
      >
        <span class="spotlight-inner row tight" key={`${seat}:${character}`}>
          {seat ? <Avatar seat={seat} subject={character} name={name} /> : <Icon of={Lamp} />}
          <span class="spotlight-words">
            <span class="eyebrow one-line">
              <span class={raised.length ? "spotlight-spare" : undefined}>
                {mine ? "You have the story" : seat ? "Has the story" : "Spotlight"}
              </span>
              {next && <span class="spotlight-spare"> · </span>}
              {next && <span class={classes("spotlight-next", !raised.length && "spotlight-spare")}>{next}</span>}
            </span>
            <span class="spotlight-name serif one-line">{name ?? "Open to anyone"}</span>
          </span>
        </span>
      </PanelButton>
    </div>
  );
}
