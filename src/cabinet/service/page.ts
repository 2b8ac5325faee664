import type { Input, ServicePage, ServiceRow } from "../../../hal/ports";
import type { ControlNames } from "../../kit/status";

// Pages are made in frames, where XS would use doubles for each array literal and closure. Hence `Array.of`.

/** One screen of the service menu. Pages use left, right and fire only, which every board has. */
export interface Page {
  /** One tick. `step` counts to the right. Returns the page to show next, which may be itself, or "back". */
  work(input: Input, step: number): NextPage;
  view(names: ControlNames): ServicePage;
  /** The service switch is under test, so it does not close the menu. */
  readonly testsSwitches?: boolean;
  /** It shows readings, so it is drawn afresh ten times a second. */
  readonly live?: boolean;
  /** Undoes whatever was left unconfirmed. */
  leave?(): void;
}

export type NextPage = Page | "back" | undefined;

export function row(label: string, value: string | number = ""): ServiceRow {
  return { label, value: `${value}` };
}

/** A page with no cursor. */
export function plain(title: string, rows: readonly ServiceRow[], ...hints: string[]): ServicePage {
  return { title, rows, hints, selected: -1, editing: false, border: false };
}

export function looksTheSame(a: ServicePage, b: ServicePage): boolean {
  if (a.title !== b.title || a.selected !== b.selected || a.editing !== b.editing) return false;
  if (a.focus !== b.focus || a.leavesTurned !== b.leavesTurned) return false;
  if (a.hints[0] !== b.hints[0] || a.hints[1] !== b.hints[1] || a.rows.length !== b.rows.length) return false;
  for (let at = 0; at < a.rows.length; at++) {
    if (a.rows[at].label !== b.rows[at].label || a.rows[at].value !== b.rows[at].value) return false;
  }
  return true;
}
