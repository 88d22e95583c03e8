import { ImageOff, ImagePlus } from "lucide";
import { useState } from "preact/hooks";
import { CommandButton } from "../controls/Button";
import { FileButton } from "../controls/FileButton";
import { useAction } from "../controls/useAction";
import type { Doc } from "../protocol";
import { useQuery, useRoom, useView } from "../room/hooks";
import { Refusal, tokenHeader } from "../room/http";
import { upload } from "../room/transfer";
import { CropPortrait } from "../table/people/CropPortrait";

const MEGABYTE = 2 ** 20;
const MOST_MEGABYTES = 20;
const ACCEPTED = "image/jpeg,image/png,image/webp,image/avif,image/gif";

/** Sends a file to the document whose key is `target`. `sent` is how much has gone, from 0 to 1. */
export function useUpload(kind: "picture" | "sound", target: string, mostMegabytes: number) {
  const { view, connection } = useRoom();
  const { run, busy, refusal } = useAction();
  const [sent, setSent] = useState(0);

  async function post(file: File) {
    // The server would say so too, but a browser hears no answer until it has sent the whole file.
    if (file.size > mostMegabytes * MEGABYTE) {
      throw new Refusal({ code: "too_large", message: `A ${kind} can be at most ${mostMegabytes} MB.` });
    }
    setSent(0);
    const path = `api/rooms/${view.room}/${kind}s?target=${encodeURIComponent(target)}`;
    await upload(path, file, tokenHeader(connection.token), setSent);
  }
  return { send: (file: File) => run(() => post(file)), sent, busy, refusal };
}

/** Buttons to give a picture to the document whose key is `target`, or take it away, if this seat may. */
export function Upload({ target, noun = "picture", page }: { target: string; noun?: string; page?: Doc }) {
  const view = useView();
  const { send, sent, busy, refusal } = useUpload("picture", target, MOST_MEGABYTES);
  const removal = view.offer("picture.remove", { target });
  // The view lacks most of the binder's pages.
  const held = page ?? view.documents[target];
  const pictured = held && "picture" in held && held.picture;
  if (!removal) return null;
  return (
    <>
      <FileButton icon={ImagePlus} accept={ACCEPTED} busy={busy} onFile={send}>
        {pictured ? `Change the ${noun}` : `Add a ${noun}`}
      </FileButton>
      {busy && <progress class="uploading" aria-label={`Sending the ${noun}`} value={sent} />}
      {pictured && !busy && (
        <span class="row tight">
          {held.type === "portrait" && <CropPortrait subject={held.id} />}
          <CommandButton
            offer={removal}
            fields={{ target }}
            look="quiet"
            icon={ImageOff}
            label={`Remove the ${noun}`}
            confirm={`The ${noun} will be deleted.`}
          />
        </span>
      )}
      {refusal}
    </>
  );
}

/** It is asked for again when `version` changes. */
export function PictureSpace({ version }: { version: unknown }) {
  const space = useQuery({ type: "picture.quota" }, version);
  if (!space) return null;
  const used = space.used === null ? "" : `, of which ${(space.used / MEGABYTE).toFixed(1)} MB is used`;
  return (
    <p class="hint">
      Pictures can be JPEG, PNG, WebP, AVIF or GIF, up to {MOST_MEGABYTES} MB each. The room holds{" "}
      {space.quota / MEGABYTE} MB
      {used}.
    </p>
  );
}
