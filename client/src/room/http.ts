import type { EditConflict, Problem, Spelling } from "../protocol";
import { base } from "./address";

/** An error that the server answered with. Its message is written for the user. */
export class Refusal extends Error {
  readonly code: string;
  readonly conflicts: readonly EditConflict[];
  readonly spellings: readonly Spelling[];

  constructor(problem: Problem) {
    super(problem.message);
    this.code = problem.code;
    this.conflicts = problem.conflicts ?? [];
    this.spellings = problem.spellings ?? [];
  }
}

export const UNREACHABLE: Problem = {
  code: "offline",
  message: "The server cannot be reached. Try again in a moment.",
};

/** Like `JSON.stringify`, but replaces lone surrogates, which the server refuses. */
export function toWellFormedJson(value: unknown): string {
  const replaceLoneSurrogates = (text: string) =>
    text.replace(/[\ud800-\udbff][\udc00-\udfff]|[\ud800-\udfff]/g, (found) => (found.length > 1 ? found : "\ufffd"));
  return JSON.stringify(value, (_, part) => (typeof part === "string" ? replaceLoneSurrogates(part) : part));
}

/** A header carries bytes, so a key such as "龍" goes as its UTF-8, which is also how a terminal sends it. */
export function hostKeyHeader(key: string): Record<string, string> {
  return { "X-Host-Key": String.fromCharCode(...new TextEncoder().encode(key)) };
}

interface Options {
  token?: string;
  json?: unknown;
  headers?: Record<string, string>;
}

export const tokenHeader = (token: string) => ({ Authorization: `Bearer ${token}` });

/** Throws a `Refusal` for anything but success. `path` is relative to the server, as in `api/rooms`. */
export async function request(method: string, path: string, { token, json, headers }: Options = {}): Promise<Response> {
  const response = await fetch(base + path, {
    method,
    headers: { ...headers, ...(token ? tokenHeader(token) : {}) },
    body: json === undefined ? undefined : toWellFormedJson(json),
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refusal(answer?.error ?? UNREACHABLE);
}

export async function api<T>(method: string, path: string, options?: Options): Promise<T> {
  return (await request(method, path, options)).json();
}
