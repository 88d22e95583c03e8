import type { Offer } from "../../protocol";

/** The bound of one of an offer's fields: a text's length, or a number. */
export function maxOf(offer: Offer | undefined, name: string): number | undefined {
  const field = offer?.fields[name];
  return field?.kind === "text" || field?.kind === "number" ? field.max : undefined;
}
