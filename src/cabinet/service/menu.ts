import type { Input, ServicePage, ServiceRow } from "../../../hal/ports";
import { FIRE } from "../buttons";
import { around } from "../counting";
import { type Page, plain, row, type Turn } from "./page";

export interface Item {
  row(): ServiceRow;
  choose(): Turn;
}

export function item(label: string, choose: () => Turn): Item {
  return { row: () => row(label), choose };
}

export function back(label = "BACK"): Item {
  return item(label, () => "back");
}

/** A list with a cursor: left and right move it, and fire chooses. */
export class Menu implements Page {
  private selected = 0;

  constructor(
    private readonly title: string,
    private readonly items: readonly Item[],
  ) {}

  work(input: Input, step: number): Turn {
    this.selected = around(this.selected, step, this.items.length);
    return input.pressed & FIRE ? this.items[this.selected].choose() : undefined;
  }

  view(): ServicePage {
    const rows: ServiceRow[] = [];
    for (const it of this.items) rows.push(it.row());
    return { ...plain(this.title, rows, ["LEFT, RIGHT: MOVE", "FIRE: CHOOSE"]), selected: this.selected };
  }
}
