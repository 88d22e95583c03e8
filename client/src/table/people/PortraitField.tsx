import { Shield, ShieldOff } from "lucide";
import { CommandButton } from "../../controls/Button";
import { lazy } from "../../controls/lazy";
import { PanelButton } from "../../controls/SidePanel";
import { useCommand } from "../../controls/useAction";
import { Upload } from "../../hosting/Upload";
import { useView } from "../../room/hooks";
import { Avatar } from "../../ui/people/Avatar";
import { findSubject } from "../../ui/people/subjects";
import "./emblem-picker.css";

const EmblemPicker = lazy(async () => (await import("./EmblemPicker")).EmblemPicker);

function ChooseEmblem({ subject, close }: { subject: string; close(): void }) {
  const view = useView();
  const { send, refusal } = useCommand();
  const { seat = null, name } = findSubject(view, subject) ?? {};
  const icon = view.find("emblem", subject)?.icon;
  return (
    <>
      <div class="row tight emblem-preview">
        <Avatar seat={seat} subject={subject} name={name} />
        <h3 class="grow clamped">{name}</h3>
        {icon && (
          <CommandButton
            look="quiet"
            command={{ type: "emblem.choose", subject, emblem: null }}
            icon={ShieldOff}
            label="Remove the emblem"
            onDone={close}
          />
        )}
      </div>
      {refusal}
      <EmblemPicker
        value={icon}
        onPick={async (emblem) => (await send({ type: "emblem.choose", subject, emblem })) && close()}
      />
    </>
  );
}

/** Gives a seat, character or Extra a portrait or an emblem, if this seat may. A portrait is drawn in place of an emblem. */
export function PortraitField({ subject }: { subject: string }) {
  const view = useView();
  const found = findSubject(view, subject);
  const mine = view.gm || found?.kind === "extra" || found?.seat === view.you.seat;
  return (
    <>
      {mine && !view.find("portrait", subject)?.picture && (
        <PanelButton
          opens="Choose an emblem"
          icon={Shield}
          body={(close) => <ChooseEmblem subject={subject} close={close} />}
        >
          {view.find("emblem", subject) ? "Change the emblem" : "Choose an emblem"}
        </PanelButton>
      )}
      <Upload target={`portrait:${subject}`} noun="portrait" />
    </>
  );
}
