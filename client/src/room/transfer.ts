import { base } from "./address";
import { Refusal, request, UNREACHABLE } from "./http";

/** Posts a file, telling how much of it has gone, from 0 to 1. `fetch` cannot tell that. */
export function upload<T>(
  path: string,
  file: Blob | FormData,
  headers: Record<string, string>,
  progress?: (part: number) => void,
) {
  return new Promise<T>((resolve, reject) => {
    const sending = new XMLHttpRequest();
    sending.open("POST", base + path);
    sending.responseType = "json";
    for (const [name, value] of Object.entries(headers)) sending.setRequestHeader(name, value);
    sending.upload.onprogress = (event) => progress?.(event.loaded / event.total);
    sending.onloadend = () => {
      if (sending.status >= 200 && sending.status < 300) resolve(sending.response);
      else reject(new Refusal(sending.response?.error ?? UNREACHABLE));
    };
    sending.send(file);
  });
}

/** Saves an attachment. A plain link cannot carry the token. */
export async function download(path: string, token: string): Promise<void> {
  const response = await request("GET", path, { token });
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const encoded = /filename\*=utf-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : (/filename="([^"]+)/.exec(disposition)?.[1] ?? "");
  saveFile(await response.blob(), name);
}

export function saveFile(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(file);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Asks for an export that is dated in this device's time zone. */
export function timeZoneQuery(): string {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // Chromium says "Etc/Unknown" when the system has no zone set.
  return `time_zone=${zone && zone !== "Etc/Unknown" ? encodeURIComponent(zone) : "UTC"}`;
}
