/** Fields that edit a board file, each with the checker's findings beside it. */
import { button, element } from "../../../hal/hosts/web/dom";
import { type Path, wordsOf } from "../../board/finding";
import type { Boards } from "../boards";

export type Change = readonly [Path, unknown];
/** What is shown, and the value that it stands for. */
export type Option<Value = unknown> = readonly [string, Value];

export function optionsOf(values: readonly (string | number)[]): Option[] {
  return values.map((value) => [`${value}`, value]);
}

const idOf = (path: Path): string => JSON.stringify(path);

export class Form {
  /** Where the findings go, by the path that they are about. */
  private places = new Map<string, HTMLElement>();

  /** `describe` makes the fields. It runs again after any change but typing, since fields may come and go. */
  constructor(
    readonly boards: Boards,
    private readonly root: HTMLElement,
    private readonly describe: (form: Form) => Node[],
  ) {}

  draw(): void {
    const { root } = this;
    const stops = (): HTMLElement[] => [...root.querySelectorAll<HTMLElement>("input, select, button, summary")];
    const focus = stops().indexOf(document.activeElement as HTMLElement);
    const open = [...root.querySelectorAll<HTMLElement>("details[open]")].map((it) => it.dataset.name);
    this.places = new Map();
    root.replaceChildren(this.about([], element("div", "")), ...this.describe(this));
    for (const it of root.querySelectorAll("details")) it.open = open.includes(it.dataset.name);
    this.showFindings();
    stops()[focus]?.focus();
  }

  change(...changes: Change[]): void {
    this.boards.set(...changes);
    this.draw();
  }

  /** A part of the form that folds away. */
  section(name: string, title: string, ...children: Node[]): HTMLElement {
    const details = element("details", "", element("summary", "", title), ...children);
    details.dataset.name = name;
    return details;
  }

  /** Puts the findings about a part of the file, which no field of that part has taken, under an element. */
  about(path: Path, content: HTMLElement): HTMLElement {
    const findings = element("div", "findings");
    findings.id = `findings-${this.places.size}`;
    if (!this.places.has(idOf(path))) this.places.set(idOf(path), findings);
    return element("div", "checked", content, findings);
  }

  /** `read` turns what is typed into a value, and `empty` is the value of nothing. */
  text(label: string, path: Path, read = (typed: string): unknown => typed, empty?: unknown): HTMLElement {
    const input = element("input", "");
    input.value = [this.boards.get(path) ?? []].flat().join(", ");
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

  list(label: string, path: Path, read = (typed: string): unknown => typed): HTMLElement {
    return this.text(label, path, (typed) => typed.split(",").map((it) => read(it.trim())));
  }

  /** By default, it shows and sets the value at its path. */
  select<Value>(
    label: string,
    path: Path,
    options: readonly Option<Value>[],
    chosen = this.boards.get(path),
    changesFor = (value: Value): Change[] => [[path, value]],
  ): HTMLElement {
    const select = element("select", "", ...options.map(([words]) => element("option", "", words)));
    select.selectedIndex = options.findIndex(([, value]) => value === chosen);
    select.onchange = () => this.change(...changesFor(options[select.selectedIndex][1]));
    return this.field(label, path, select);
  }

  checkbox(label: string, path: Path, ...[on, off]: [on: unknown, off?: unknown]): HTMLElement {
    const box = Object.assign(element("input", ""), { type: "checkbox" });
    box.checked = typeof on === "object" ? this.boards.get(path) !== undefined : this.boards.get(path) === on;
    box.onchange = () => this.change([path, box.checked ? on : off]);
    return this.about(path, element("label", "tick", box, label));
  }

  /** A part that may be left out. It starts as `fresh`. */
  optional(label: string, path: Path, fresh: object, fields: () => Node[]): HTMLElement {
    return element("div", "part", this.checkbox(label, path, fresh), row(...(this.boards.get(path) ? fields() : [])));
  }

  button(label: string, ...changes: Change[]): HTMLElement {
    return button(label, () => this.change(...changes));
  }

  private field(label: string, path: Path, control: HTMLElement): HTMLElement {
    const field = this.about(path, element("label", "", element("span", "", label), control));
    control.setAttribute("aria-describedby", (field.lastChild as HTMLElement).id);
    return field;
  }

  private showFindings(): void {
    for (const place of this.places.values()) place.replaceChildren();
    for (const finding of this.boards.findings) {
      let { path } = finding;
      while (!this.places.has(idOf(path))) path = path.slice(0, -1);
      const place = this.places.get(idOf(path)) as HTMLElement;
      place.append(element("p", finding.level, wordsOf(finding, "form")));
      if (finding.level === "warning") continue;
      for (let it = place.closest("details"); it; it = it.parentElement?.closest("details") ?? null) it.open = true;
    }
    for (const place of this.places.values()) {
      const control = this.root.querySelector(`[aria-describedby="${place.id}"]`);
      control?.setAttribute("aria-invalid", `${place.querySelector(".error") !== null}`);
    }
  }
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
