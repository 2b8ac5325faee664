/** The form for a board's switches and chords. */
import type { BoardSwitch } from "../../../hal/board/board";
import { element } from "../../../hal/hosts/web/dom";
import { CONTROLS } from "../../../hal/input/wiring";
import { BOARD, controlsOf } from "../../board/connections";
import { type Form, hint, numberIn, type Option, optionsOf, row } from "./form";

const SWITCHES = [...BOARD, "switches"];
const CHORDS = [...BOARD, "chords"];

/** What a switch can be wired to, and how it starts there. An empty pin is kept as "", so that the choice is. */
const SOURCES: Option<Readonly<Record<string, unknown>>>[] = [
  ["GPIO", { pin: "" }],
  ["expander", { expanderPin: "" }],
  ["analogue", { analogPin: "", range: [70, 100] }],
  ["Nunchuk", { nunchuk: "z" }],
];

export function switchFields(form: Form): Node[] {
  const switches = Object.entries((form.boards.get(SWITCHES) ?? {}) as Record<string, BoardSwitch>);
  const chords = (form.boards.get(CHORDS) ?? []) as unknown[];
  const unused = CONTROLS.filter((control) => !switches.some(([name]) => name === control));
  return [
    hint("Each goes between its pin and ground, unless you say otherwise under More."),
    ...switches.map(([name, it]) => switchRow(form, name, it)),
    form.about(
      SWITCHES,
      row(...unused.map((name) => form.button(`Add ${name}`, [[...SWITCHES, name], SOURCES[0][1]]))),
    ),
    hint("A chord is switches that, held together, work another control. It saves a button."),
    ...chords.map((_, at) => chordRow(form, [...CHORDS, at])),
    element("p", "", form.button("Add a chord", [CHORDS, [...chords, { control: "hyperspace" }]])),
  ];
}

function switchRow(form: Form, name: string, wired: BoardSwitch): HTMLElement {
  const path = [...SWITCHES, name];
  const source = SOURCES.find(([, fresh]) => Object.keys(fresh)[0] in wired)?.[1] ?? SOURCES[0][1];
  const [key] = Object.keys(source);
  const place =
    key === "nunchuk"
      ? form.select("Part", [...path, key], optionsOf(["left", "right", "up", "down", "c", "z"]))
      : form.number("Pin", [...path, key], "");
  const wiring = [
    form.checkbox("It goes to 3.3 V, not ground", [...path, "to"], "3v3"),
    form.checkbox("It has an external pull resistor", [...path, "pull"], "external"),
    form.checkbox("It is normally closed", [...path, "normallyClosed"], true),
  ];
  const takesCoins = controlsOf(name, wired).includes("coin") || wired.pushButton;
  const whole = element(
    "fieldset",
    "",
    element("legend", "", name),
    row(
      form.select("On", [...path, "on"], SOURCES, source, (fresh) => [[path, { ...fresh, controls: wired.controls }]]),
      place,
      ...(key === "analogPin" ? [form.list("From, to %", [...path, "range"], numberIn)] : []),
      form.section(
        `switch ${name}`,
        wired.controls ? `Works ${wired.controls.join(", ")}` : "More",
        form.list(`Controls that it works, such as "fire, start1"`, [...path, "controls"]),
        ...wiring,
        ...(takesCoins ? [form.checkbox("It is a button, not a coin acceptor", [...path, "pushButton"], true)] : []),
        form.button(`Remove ${name}`, [path, undefined]),
      ),
    ),
  );
  return form.about(path, whole);
}

function chordRow(form: Form, path: PropertyKey[]): HTMLElement {
  return form.about(
    path,
    row(
      form.list("Switches, with commas", [...path, "switches"]),
      form.select("Work", [...path, "control"], optionsOf(CONTROLS)),
      form.number("After, ms", [...path, "holdMs"]),
      form.button("Remove", [path, undefined]),
    ),
  );
}
