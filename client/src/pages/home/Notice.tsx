import type { ComponentChildren } from "preact";
import { base } from "../../room/address";

interface NoticeProps {
  title: string;
  waiting?: boolean;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

/** A full page with one message. */
export function Notice({ title, waiting, action, children }: NoticeProps) {
  return (
    <main class="narrow-page stack">
      <img class={waiting ? "logo pulsing" : "logo"} src={`${base}assets/icon.svg`} alt="" />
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
