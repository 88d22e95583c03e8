import { Crop as CropIcon } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Button, CommandButton } from "../../controls/Button";
import { PanelButton } from "../../controls/SidePanel";
import type { Crop, PictureLink } from "../../protocol";
import { pictureUrl } from "../../room/address";
import { useView } from "../../room/hooks";
import { cropStyle } from "../../ui/people/crop";
import "./crop.css";

const SLIDERS = [
  { field: "zoom", label: "Zoom", min: 100, max: 300 },
  { field: "y", label: "Top to bottom", min: 0, max: 100 },
  { field: "x", label: "Left to right", min: 0, max: 100 },
] as const;

/** How far the picture extends past the crop, as a fraction of the crop's side. */
function overflow({ width, height }: PictureLink, zoom: number) {
  const side = (100 * Math.min(width, height)) / zoom;
  return { x: width / side - 1, y: height / side - 1 };
}

function dragPosition(from: number, by: number, slack: number): number {
  return slack > 0 ? Math.round(Math.max(0, Math.min(100, from - (100 * by) / slack))) : from;
}

function Cropper(props: { subject: string; picture: PictureLink; saved: Crop; close(): void }) {
  const { subject, picture, saved, close } = props;
  const [crop, setCrop] = useState(saved);
  const grabbed = useRef<{ left: number; top: number; crop: Crop }>();
  const slack = overflow(picture, crop.zoom);
  return (
    <>
      <div
        class="crop-preview"
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grabbed.current = { left: event.clientX, top: event.clientY, crop };
        }}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          if (!grabbed.current || !currentTarget.hasPointerCapture(pointerId)) return;
          const { left, top, crop: from } = grabbed.current;
          const side = currentTarget.clientWidth;
          const x = dragPosition(from.x, (clientX - left) / side, slack.x);
          setCrop({ ...crop, x, y: dragPosition(from.y, (clientY - top) / side, slack.y) });
        }}
      >
        <img src={pictureUrl(picture)} alt="The portrait, as cropped" draggable={false} style={cropStyle(crop)} />
      </div>
      <p class="hint crop-hint">Drag the picture, or use the sliders.</p>
      {SLIDERS.map(({ field, label, min, max }) => (
        <label key={field} class="crop-slider">
          {label}
          <input
            type="range"
            min={min}
            max={max}
            value={crop[field]}
            disabled={field !== "zoom" && slack[field] === 0}
            onInput={({ currentTarget }) => setCrop({ ...crop, [field]: currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      <div class="row end">
        <Button onClick={close}>Cancel</Button>
        <CommandButton look="primary" command={{ type: "portrait.crop", subject, crop }} onDone={close}>
          Save the crop
        </CommandButton>
      </div>
    </>
  );
}

export function CropPortrait({ subject }: { subject: string }) {
  const view = useView();
  const portrait = view.find("portrait", subject);
  const picture = portrait?.picture;
  if (!picture || !view.offer("portrait.crop", { subject })) return null;
  return (
    <PanelButton
      opens="Crop the portrait"
      look="quiet"
      icon={CropIcon}
      label="Crop the portrait"
      body={(close) => (
        <Cropper key={picture.id} subject={subject} picture={picture} saved={portrait.crop} close={close} />
      )}
    />
  );
}
