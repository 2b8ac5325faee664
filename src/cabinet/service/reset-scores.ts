import type { ServicePage, ServiceRow } from "../../../hal/ports";
import type { Parts } from "../parts";
import { Menu } from "./menu";
import { type Page, plain, row } from "./page";
import { BACK, Report } from "./reports";

const TITLE = "RESET SCORES";

/** The cursor starts on NO, so that a second press of fire erases nothing. */
export class ResetScores extends Menu<string> {
  constructor(private readonly parts: Parts) {
    super(TITLE, Array.of("YES, ERASE ALL FOUR TABLES"), "NO, KEEP THEM", 1);
  }

  protected rowOf(label: string): ServiceRow {
    return row(label);
  }

  protected choose(): Page {
    this.parts.scorebook.eraseAll();
    return new Report(this.parts, done);
  }
}

function done(): ServicePage {
  return plain(TITLE, Array.of(row("ALL FOUR TABLES ARE EMPTY")), BACK);
}
