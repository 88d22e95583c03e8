import { Refusal } from "../../../room/http";
import type { Dropped } from "./dropped";

async function* filesIn(entry: File | FileSystemEntry, folder = ""): AsyncGenerator<readonly [string, File]> {
  const path = folder + entry.name;
  if (entry instanceof File) yield [path, entry];
  else if (entry.isFile)
    yield [path, await new Promise((done, fail) => (entry as FileSystemFileEntry).file(done, fail))];
  else {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      // A vault's hidden folders hold its plugins and its history, which can be far larger than its notes.
      for (const inner of batch.filter(({ name }) => !name.startsWith("."))) yield* filesIn(inner, `${path}/`);
    }
  }
}

/** Several files go as one form, so that notes find their pictures and one undo takes them all back. */
export async function pack(dropped: Dropped): Promise<{ name: string; body: File | FormData }> {
  const only = dropped.length === 1 ? dropped[0] : undefined;
  if (only instanceof File) return { name: only.name, body: only };
  const body = new FormData();
  try {
    for (const each of dropped) {
      for await (const [path, file] of filesIn(each)) body.append(encodeURIComponent(path), file, "file");
    }
  } catch {
    throw new Refusal({ code: "bad_import", message: "The browser could not read those files." });
  }
  return { name: only?.name ?? "Imported", body };
}
