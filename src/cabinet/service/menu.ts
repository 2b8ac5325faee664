import { FIRE, type Input, type ServicePage, type ServiceRow } from "../../../hal/ports";
import type { ControlNames } from "../../kit/status";
import { around } from "../counting";
import { type Page, plain, row, type NextPage } from "./page";

/** A list of items and then a way out, with a cursor: left and right move it, and fire chooses. */
export abstract class Menu<Item> implements Page {
  constructor(
    private readonly title: string,
    protected readonly items: readonly Item[],
    private readonly wayOut = "BACK",
    private selected = 0,
  ) {}

  work(input: Input, step: number): NextPage {
    const { items } = this;
    this.selected = around(this.selected, step, items.length + 1);
    if ((input.pressed & FIRE) === 0) return undefined;
    return this.selected < items.length ? this.choose(items[this.selected]) : "back";
  }

  view({ turn, fire }: ControlNames): ServicePage {
    const rows = Array.of<ServiceRow>();
    for (const item of this.items) rows.push(this.rowOf(item));
    rows.push(row(this.wayOut));
    return { ...plain(this.title, rows, `${turn}: MOVE`, `${fire}: CHOOSE`), selected: this.selected };
  }

  protected abstract rowOf(item: Item): ServiceRow;
  protected abstract choose(item: Item): NextPage;
}
