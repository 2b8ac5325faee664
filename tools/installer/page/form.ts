/** Fields that edit a board file, each with the checker's findings beside it. */
import { button, element } from "../../../hal/hosts/web/dom";
import { titleOf } from "../../board/connections";
import { isWithin, type Path, sentencesOf } from "../../board/finding";
import type { Boards, Change } from "../boards";

/** What is shown, and the value that it stands for. */
export type Option<Value = unknown> = readonly [string, Value];

type Fresh = (value: string) => Change[];

interface Control {
  readonly path: Path;
  readonly label: string;
  readonly element: HTMLElement;
}

const idOf = (path: Path): string => JSON.stringify(path);

export class Form {
  /** Where the findings go, by the path that they are about. */
  private places = new Map<string, HTMLElement>();
  private controls: Control[] = [];

  /** `describe` makes the fields. It runs again after any change but typing, since fields may come and go. */
  constructor(
    readonly boards: Boards,
    private readonly root: HTMLElement,
    private readonly describe: (form: Form) => Node[],
  ) {}

  draw(focused = this.controls.find((it) => it.element === document.activeElement)): void {
    const { root } = this;
    const open = [...root.querySelectorAll<HTMLElement>("details[open]")].map((it) => it.dataset.name);
    this.places = new Map();
    this.controls = [];
    root.replaceChildren(this.about([], element("div", "")), ...this.describe(this));
    for (const it of root.querySelectorAll("details")) it.open = open.includes(it.dataset.name);
    this.showFindings();
    if (focused) this.focusNear(focused);
  }

  /** A part of the form that folds away. */
  section(name: string, title: string, ...children: Node[]): HTMLElement {
    const details = element("details", "", element("summary", "", title), ...children);
    details.dataset.name = name;
    return details;
  }

  /** Puts the findings about a part of the file, which no field of that part has taken, under an element. */
  about(path: Path, content: HTMLElement): HTMLElement {
    const findings = Object.assign(element("div", "findings"), { id: `findings-${encodeURIComponent(idOf(path))}` });
    if (this.places.has(idOf(path))) return element("div", "checked", content);
    this.places.set(idOf(path), findings);
    return element("div", "checked", content, findings);
  }

  /** `read` turns what is typed into a value, and `empty` is the value of nothing. */
  text(label: string, path: Path, read = (typed: string): unknown => typed, empty?: unknown): HTMLElement {
    const input = Object.assign(element("input", ""), { value: `${this.boards.get(path) ?? ""}` });
    input.oninput = () => {
      this.boards.set([path, input.value.trim() ? read(input.value.trim()) : empty]);
      this.showFindings();
    };
    return this.field(label, path, input);
  }

  /** What is not a number is kept as it was typed, for the checker to speak of. */
  number(label: string, path: Path, empty?: unknown): HTMLElement {
    const field = this.text(label, path, numberIn, empty);
    field.classList.add("short");
    return field;
  }

  /** By default, it shows and sets the value at its path. An absent value shows the first option. */
  select<Value>(
    label: string,
    path: Path,
    options: readonly Option<Value>[],
    chosen = this.boards.get(path) ?? options[0][1],
    choose = (value: Value): void => this.boards.set([path, value]),
  ): HTMLElement {
    const select = element("select", "", ...options.map(([words]) => element("option", "", words)));
    select.selectedIndex = options.findIndex(([, value]) => value === chosen);
    select.onchange = this.redrawing(select, () => choose(options[select.selectedIndex][1]));
    return this.field(label, path, select);
  }

  /** A choice that brings values of its own. Going back to an option brings back what it had. */
  choice(label: string, path: Path, options: Option<string>[], chosen: string, fresh: Fresh): HTMLElement {
    return this.select(label, path, options, chosen, (value) => this.boards.swap(chosen, value, fresh(value)));
  }

  /** A list of switches or controls, with a field for each item, and one more while there is room. */
  several(
    label: string,
    path: Path,
    names: readonly string[],
    items: readonly string[],
    [least, most]: number[],
  ): Node[] {
    const options = optionsOf(names, titleOf);
    return [...items, ""].slice(0, most).map((item, at) => {
      const choices = at < least ? options : [["nothing", ""] as const, ...options];
      const choose = (value: string): void => this.boards.set([path, items.toSpliced(at, 1, value).filter(Boolean)]);
      return this.select(at ? "and" : label, [...path, at], choices, item, choose);
    });
  }

  checkbox(label: string, path: Path, on: unknown, off?: unknown): HTMLElement {
    return this.tick(label, path, this.boards.get(path) === on, (isOn) => this.boards.set([path, isOn ? on : off]));
  }

  /** A part that may be left out. It starts as `fresh`, and keeps its values while it is unticked. */
  optional(label: string, path: Path, fresh: object, fields: () => Node[]): HTMLElement {
    const isThere = this.boards.get(path) !== undefined;
    const toggle = (): void => this.boards.swap(`${isThere}`, `${!isThere}`, [[path, isThere ? undefined : fresh]]);
    return element("div", "part", this.tick(label, path, isThere, toggle), row(...(isThere ? fields() : [])));
  }

  /** By default, it removes what is at its path. */
  button(label: string, path: Path, action = (): void => this.boards.set([path, undefined])): HTMLElement {
    const made: HTMLElement = button(label, () => this.redrawing(made, action)());
    this.controls.push({ path, label, element: made });
    return made;
  }

  private tick(label: string, path: Path, checked: boolean, toggle: (isOn: boolean) => void): HTMLElement {
    const box = Object.assign(element("input", ""), { type: "checkbox", checked });
    box.onchange = this.redrawing(box, () => toggle(box.checked));
    this.controls.push({ path, label, element: box });
    return this.about(path, element("label", "tick", box, label));
  }

  private field(label: string, path: Path, control: HTMLElement): HTMLElement {
    const field = this.about(path, element("label", "", element("span", "", label), control));
    control.setAttribute("aria-describedby", this.places.get(idOf(path))?.id ?? "");
    this.controls.push({ path, label, element: control });
    return field;
  }

  private redrawing(control: HTMLElement, change: () => void): () => void {
    return () => {
      change();
      this.draw(this.controls.find((it) => it.element === control));
    };
  }

  /** Focuses the same control, or if that has gone, the one that is nearest to it in the file. */
  private focusNear({ path, label }: Control): void {
    const shown = this.controls.filter((it) => it.element.checkVisibility());
    let near = shown.find((it) => it.label === label && idOf(it.path) === idOf(path));
    for (let keys = path.length; keys >= 0; keys--) near ??= shown.find((it) => isWithin(it.path, path.slice(0, keys)));
    near?.element.focus();
  }

  private showFindings(): void {
    const faults: Path[] = [];
    for (const place of this.places.values()) place.replaceChildren();
    for (const finding of this.boards.findings) {
      const { path, others = [], level } = finding;
      if (level === "error") faults.push(path, ...others);
      const words = sentencesOf(finding);
      // A clash is told at both its ends, though not twice in one row.
      const places = [path, ...(others.length === 1 ? others : [])].map((it) => this.placeOf(it));
      for (const place of places) {
        if (level === "error") unfold(place);
        if (place === places[0] || place.closest(".row") !== places[0].closest(".row"))
          place.append(element("p", level, words));
      }
    }
    for (const { path, element } of this.controls)
      if (!(element instanceof HTMLButtonElement))
        element.ariaInvalid = `${faults.some((it) => idOf(it) === idOf(path))}`;
  }

  private placeOf(path: Path): HTMLElement {
    return this.places.get(idOf(path)) ?? this.placeOf(path.slice(0, -1));
  }
}

function unfold(inner: HTMLElement): void {
  for (let it = inner.closest("details"); it; it = it.parentElement?.closest("details") ?? null) it.open = true;
}

export function optionsOf<T>(values: readonly T[], nameOf = (value: T): string => `${value}`): Option<T>[] {
  return values.map((value) => [nameOf(value), value]);
}

export function row(...fields: Node[]): HTMLElement {
  return element("div", "row", ...fields);
}

export function hint(words: string): HTMLElement {
  return element("p", "hint", words);
}

export function numberIn(typed: string): unknown {
  return Number.isFinite(Number(typed)) ? Number(typed) : typed;
}
