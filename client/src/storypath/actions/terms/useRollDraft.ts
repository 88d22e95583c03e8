import { useLayoutEffect, useRef } from "preact/hooks";
import { useDraft } from "../../../controls/useDraft";
import type { Terms } from "./terms";

/**
 * A roll form's draft, which survives a refresh. Closing the form forgets all but its typed words, so that the next
 * roll inherits no choice. The words of a secret roll go too, since the next one is open.
 */
export function useRollDraft<T extends { terms: Terms }>(name: string, blank: T): [T, (value: T | null) => void] {
  const [draft, setDraft] = useDraft(name, blank);
  const latest = useRef(draft);
  function set(value: T | null) {
    latest.current = value ?? blank;
    setDraft(value);
  }
  const close = useRef(() => {
    const { label, secret } = latest.current.terms;
    const complications = latest.current.terms.complications.filter((each) => each.name);
    const typed = !secret && (label || complications.length > 0);
    setDraft(typed ? { ...blank, terms: { ...blank.terms, label, complications } } : null);
  });
  useLayoutEffect(() => close.current, []);
  return [draft, set];
}
