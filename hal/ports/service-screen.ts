export interface ServiceRow {
  readonly label: string;
  readonly value: string;
  /** RGB565 of a patch shown beside the label, in the colour test. */
  readonly swatch?: number;
}

/** One screenful of the service menu, in ASCII: at most 11 rows and 2 hint lines, of 30 characters each. */
export interface ServicePage {
  readonly title: string;
  readonly rows: readonly ServiceRow[];
  /** The index of the row under the cursor, or -1. */
  readonly selected: number;
  /** Left and right are changing the selected row's value. */
  readonly editing: boolean;
  readonly hints: readonly string[];
  /** Draw a line on the panel's outermost pixels. */
  readonly border: boolean;
}

/** Owns the whole panel from the first `show` until `hide`. `show` is called only when the page has changed. */
export interface ServiceScreen {
  show(page: ServicePage): void;
  hide(): void;
}
