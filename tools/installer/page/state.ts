/** What has happened between the page and a board. Steps change only this, and what they show is derived from it. */
import { byId } from "../../../hal/hosts/web/dom";
import type { Connection } from "../connection";

export interface Message {
  readonly words: string;
  readonly tone?: "good" | "warning" | "error";
}

/** A visit to the chip's loader, to read its wiring or to install. */
export interface Job extends Message {
  /** The step that started it. */
  readonly step: string;
  readonly isRunning?: boolean;
  /** How much has been read or written, from 0 to 1. */
  readonly share?: number;
  /** The board file that the words are about. */
  readonly about?: string;
}

/** What is known of a running cabinet. It all goes when the connection does. */
export interface Visit {
  readonly connection: Connection;
  /** The outcome of each tool. */
  readonly notes: Partial<Record<"picture" | "test" | "backup" | "report", Message>>;
  /** The mask of the switches that have closed in a test. */
  tested: number;
  reportText?: string;
}

export interface State {
  step: string;
  /** How many times another tab has changed the boards. */
  outsideChanges: number;
  job?: Job;
  visit?: Visit;
  /** Why there is no visit. */
  linkTrouble?: string;
}

const current: State = { step: "", outsideChanges: 0 };
const views: (() => void)[] = [];

export const state: Readonly<State> = current;

/** Has `view` called after each update. */
export function derive(view: () => void): void {
  views.push(view);
}

/** For a view that is dear to make, or holds keys. It is made when its key changes, and its signal ends at the next. */
export function deriveBy(keyOf: () => unknown, view: (signal: AbortSignal) => void): void {
  let key: unknown;
  let shown = new AbortController();
  derive(() => {
    if (key === keyOf()) return;
    key = keyOf();
    shown.abort();
    shown = new AbortController();
    if (key) view(shown.signal);
  });
}

export function update(change: Partial<State> = {}): void {
  const focused = document.activeElement;
  Object.assign(current, change);
  for (const view of views) view();
  // The keyboard would otherwise start again from the top of the page.
  if (focused && focused !== document.body && !document.querySelector("dialog[open]")) {
    const now = document.activeElement;
    if (now !== document.body && now?.checkVisibility()) return;
    const section = byId(`${state.step}-step`);
    const primary = [...section.querySelectorAll<HTMLElement>("button.primary")].find((it) => it.checkVisibility());
    (primary ?? section).focus();
  }
}
