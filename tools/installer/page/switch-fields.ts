/** The form for a board's switches and chords. */
import type { Board, BoardSwitch } from "../../../hal/board/board";
import { element } from "../../../hal/hosts/web/dom";
import { CONTROLS } from "../../../hal/input/wiring";
import { describeFreePins, sparePins } from "../../board/check-pins";
import { EXPANDER_CHIPS } from "../../board/chips";
import { COIN_WARNING, controlsOf, titleOf } from "../../board/connections";
import { BOARD, SWITCHES } from "../../board/finding";
import { NUNCHUK_PARTS } from "../../board/schema";
import type { Change } from "../boards";
import { addSwitches, removeSwitches, spareExpanderPin, switchesOf } from "../buttons";
import { type Form, hint, optionsOf, row } from "./form";

const CHORDS = [...BOARD, "chords"];

/** What a switch can be on, and the key that says so. */
const SOURCES = Object.entries({
  "the chip": "pin",
  expander: "expanderPin",
  analogue: "analogPin",
  Nunchuk: "nunchuk",
});

export function switchFields(form: Form): Node[] {
  const { boards } = form;
  const switches = switchesOf(boards);
  const names = Object.keys(switches);
  const chords = (boards.get(CHORDS) ?? []) as NonNullable<Board["chords"]>;
  const adders = CONTROLS.filter((it) => !names.includes(it)).map((name) =>
    form.button(`Add ${titleOf(name)}`, [...SWITCHES, name], () => addSwitches(boards, [name])),
  );
  const addChord = (): void =>
    boards.set([CHORDS, [...chords, { switches: names.slice(0, 2), control: "hyperspace" }]]);
  return [
    hint("Each goes between its pin and ground, unless you say otherwise under More."),
    hint(boards.loaded?.readyMade ? describeFreePins(boards.loaded) : ""),
    ...names.map((name) => switchRow(form, name, switches[name])),
    form.about(SWITCHES, row(...adders)),
    hint("A chord is switches that, held together, work another control. It saves a button."),
    ...chords.map(({ switches = [] }, at) => {
      const path = [...CHORDS, at];
      const members = form.several("Hold", [...path, "switches"], names, switches, [2, 4]);
      const control = form.select("To work", [...path, "control"], optionsOf(CONTROLS, titleOf));
      const delay = form.number("After, ms", [...path, "holdMs"]);
      return form.about(path, row(...members, control, delay, form.button("Remove", path)));
    }),
    element("p", "", names.length < 2 ? "" : form.button("Add a chord", CHORDS, addChord)),
  ];
}

function switchRow(form: Form, name: string, wired: BoardSwitch): HTMLElement {
  const path = [...SWITCHES, name];
  const source = SOURCES.find(([, key]) => key in wired)?.[1] ?? "";
  const controls = controlsOf(name, wired);
  const takesCoins = controls.includes("coin");
  const tick = (label: string, key: string, on: unknown): Node => form.checkbox(label, [...path, key], on);
  const more: Node[] = [row(...form.several("Works", [...path, "controls"], CONTROLS, controls, [1, 3]))];
  if (source === "pin" || source === "expanderPin")
    more.push(tick("It goes to 3V3, not GND", "to", "3v3"), tick("Its pull resistor is external", "pull", "external"));
  more.push(tick("It is normally closed", "normallyClosed", true));
  if (takesCoins || wired.pushButton) more.push(tick("It is a button, not a coin acceptor", "pushButton", true));
  more.push(form.button(`Remove ${titleOf(name)}`, path, () => removeSwitches(form.boards, [name])));

  const on = form.choice("On", [...path, "on"], SOURCES, source, (it) => moveSwitch(form, name, it));
  const fields = row(on, ...placeFields(form, name, source), form.section(`switch ${name}`, "More", ...more));
  const caution = takesCoins && !wired.pushButton ? element("p", "caution", COIN_WARNING) : "";
  return form.about(path, element("fieldset", "", element("legend", "", titleOf(name)), fields, caution));
}

/** An empty number is kept as "", so that the file still says what the switch is on. */
function placeFields(form: Form, name: string, source: string): Node[] {
  const path = [...SWITCHES, name, source];
  if (source === "nunchuk") return [form.select("Part", path, optionsOf(NUNCHUK_PARTS, titleOf))];
  if (source === "expanderPin") {
    const { pins } = EXPANDER_CHIPS[form.boards.loaded?.board.expander?.chip ?? "mcp23017"];
    const options = optionsOf([...pins.keys()], (pin) => pins[pin]);
    return [form.select("Pin", path, options)];
  }
  if (source !== "analogPin") return source ? [form.number("GPIO", path, "")] : [];
  const range = [...SWITCHES, name, "range"];
  const ends = ["From, %", "To, %"].map((label, at) => form.number(label, [...range, at], ""));
  return [form.number("GPIO", path, ""), form.about(range, row(...ends))];
}

/** Only where it is changes. What it works and how it behaves stay, and so does a contact's rail and resistor. */
function moveSwitch({ boards }: Form, name: string, source: string): Change[] {
  const { loaded } = boards;
  const { to, pull } = switchesOf(boards)[name];
  const places: Record<string, Record<string, unknown>> = {
    pin: { pin: (loaded && sparePins(loaded)[0]) ?? "", to, pull },
    expanderPin: { expanderPin: (loaded && spareExpanderPin(loaded.board)) ?? 0, to, pull },
    analogPin: { analogPin: "", range: [70, 100] },
    nunchuk: { nunchuk: "z" },
  };
  const keys = [...Object.keys(places), "range", "to", "pull"];
  return keys.map((key) => [[...SWITCHES, name, key], places[source][key]]);
}
