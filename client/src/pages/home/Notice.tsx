import type { ComponentChildren } from "preact";
import { base } from "../../room/address";

/** A page with one thing to say. */
export function Notice({
  title,
  waiting,
  action,
  children,
}: {
  title: string;
  waiting?: boolean;
  action?: ComponentChildren;
  children?: ComponentChildren;
}) {
  return (
    <main class="door stack">
      <img class={waiting ? "mark breathing" : "mark"} src={`${base}assets/icon.svg`} alt="" />
      <h1>{title}</h1>
      <p class="soft" role="status">
        {children}
      </p>
      {action && <p>{action}</p>}
      {!waiting && (
        <p>
          <a class="button" href={base}>
            Go to the home page
          </a>
        </p>
      )}
    </main>
  );
}
