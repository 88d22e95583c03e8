// Made on first use, since a page's first formatter takes a slow phone about 0.2 seconds.
let formatter: Intl.DateTimeFormat | undefined;

/** A date and time as the viewer's own locale writes them. */
export function dateTime(at: string | number): string {
  formatter ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return formatter.format(new Date(at));
}
