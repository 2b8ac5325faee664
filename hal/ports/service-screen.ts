export interface ServiceRow {
  readonly label: string;
  readonly value: string;
  /** RGB565 of a patch shown in place of the value, in the colour test. */
  readonly swatch?: number;
}

/** A page of the service menu, in ASCII. The screen wraps what is too wide, and shows a leaf of what is too long. */
export interface ServicePage {
  readonly title: string;
  readonly rows: readonly ServiceRow[];
  /** The index of the row under the cursor, or -1. */
  readonly selected: number;
  /** Left and right are changing the selected row's value. */
  readonly editing: boolean;
  readonly hints: readonly string[];
  /** The first hint is a warning. */
  readonly warns?: boolean;
  /** Draw a line on the panel's outermost pixels. */
  readonly border: boolean;
  /** With no cursor, one of these picks the leaf: a row that must be on it, or the presses of right less those of left. */
  readonly focus?: number;
  readonly leavesTurned?: number;
  /** How many of the first rows stand on every leaf. */
  readonly pinned?: number;
}

/** Owns the whole panel from the first `show` until `hide`. `show` is called only when the page has changed. */
export interface ServiceScreen {
  show(page: ServicePage): void;
  hide(): void;
}
