import type { ComponentChildren } from "preact";

/** A name, its number in a few words, and what it does. */
export function TraitLine(props: {
  name: string;
  figure?: ComponentChildren;
  text?: string;
  children?: ComponentChildren;
}) {
  return (
    <div class="row sp-trait">
      <p class="grow">
        <b>{props.name}</b> <span class="sp-rating">{props.figure}</span>
        {props.text && <span class="hint block prose">{props.text}</span>}
      </p>
      {props.children}
    </div>
  );
}

/** One of a sheet's lists. An empty one is not drawn. */
export function TraitSection({ title, children }: { title: string; children: readonly ComponentChildren[] }) {
  if (!children.length) return null;
  return (
    <section>
      <h3 class="sp-heading">{title}</h3>
      {children}
    </section>
  );
}
