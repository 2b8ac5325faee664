/** The form for a board's switches and chords. */
import type { Board, BoardSwitch } from "../../../hal/board/board";
import { element } from "../../../hal/hosts/web/dom";
import { CONTROLS } from "../../../hal/input/wiring";
import { describeFreePins, sparePins } from "../../board/check-pins";
import {
  BOARD,
  COIN_WARNING,
  controlsOf,
  EXPANDER_CHIPS,
  expanderPinName,
  SWITCHES,
  titleOf,
} from "../../board/connections";
import { NUNCHUK_PARTS } from "../../board/schema";
import { type Change, changesAt } from "../boards";
import { addSwitches, removeSwitches, spareExpanderPin, switchesOf } from "../buttons";
import { type Form, hint, type Option, optionsOf, row } from "./form";

const CHORDS = [...BOARD, "chords"];
const CONTROL_OPTIONS = optionsOf<string>(CONTROLS, titleOf);

/** What a switch can be on, and the key that says so. */
const SOURCES: Option<string>[] = [
  ["the chip", "pin"],
  ["expander", "expanderPin"],
  ["analogue", "analogPin"],
  ["Nunchuk", "nunchuk"],
];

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
      const members = form.several("Hold", [...path, "switches"], optionsOf(names, titleOf), switches, [2, 4]);
      const control = form.select("To work", [...path, "control"], CONTROL_OPTIONS);
      return form.about(
        path,
        row(...members, control, form.number("After, ms", [...path, "holdMs"]), form.button("Remove", path)),
      );
    }),
    element("p", "", names.length < 2 ? "" : form.button("Add a chord", CHORDS, addChord)),
  ];
}

function switchRow(form: Form, name: string, wired: BoardSwitch): HTMLElement {
  const path = [...SWITCHES, name];
  const source = SOURCES.find(([, key]) => key in wired)?.[1] ?? "";
  const controls = controlsOf(name, wired);
  const takesCoins = controls.includes("coin");
  const contact = [
    form.checkbox("It goes to 3V3, not GND", [...path, "to"], "3v3"),
    form.checkbox("It has a pull resistor of its own", [...path, "pull"], "external"),
  ];
  const whole = element(
    "fieldset",
    "",
    element("legend", "", titleOf(name)),
    row(
      form.choice("On", [...path, "on"], SOURCES, source, (it) => moveSwitch(form, name, it)),
      ...placeFields(form, name, source),
      form.section(
        `switch ${name}`,
        "More",
        row(...form.several("It works", [...path, "controls"], CONTROL_OPTIONS, controls, [1, 3])),
        ...(source === "pin" || source === "expanderPin" ? contact : []),
        form.checkbox("It is normally closed", [...path, "normallyClosed"], true),
        ...(takesCoins || wired.pushButton
          ? [form.checkbox("It is a button, not a coin acceptor", [...path, "pushButton"], true)]
          : []),
        form.button(`Remove ${titleOf(name)}`, path, () => removeSwitches(form.boards, [name])),
      ),
    ),
    takesCoins && !wired.pushButton ? element("p", "caution", COIN_WARNING) : "",
  );
  return form.about(path, whole);
}

/** An empty number is kept as "", so that the file still says what the switch is on. */
function placeFields(form: Form, name: string, source: string): Node[] {
  const path = [...SWITCHES, name, source];
  if (source === "nunchuk") return [form.select("Part", path, optionsOf(NUNCHUK_PARTS, titleOf))];
  if (source === "expanderPin") {
    const chip = form.boards.loaded?.board.expander?.chip ?? "mcp23017";
    const pins = [...Array(EXPANDER_CHIPS[chip].pins).keys()];
    return [
      form.select(
        "Pin",
        path,
        optionsOf(pins, (pin) => expanderPinName(chip, pin)),
      ),
    ];
  }
  if (source !== "analogPin") return source ? [form.number("GPIO", path, "")] : [];
  const range = [...SWITCHES, name, "range"];
  return [
    form.number("GPIO", path, ""),
    form.about(range, row(form.number("From, %", [...range, 0], ""), form.number("To, %", [...range, 1], ""))),
  ];
}

/** Only where it is changes. What it works and how it behaves stay, and so does a contact's rail and resistor. */
function moveSwitch({ boards }: Form, name: string, source: string): Change[] {
  const { loaded } = boards;
  const { to, pull } = switchesOf(boards)[name];
  const places: Record<string, object> = {
    pin: { pin: (loaded && sparePins(loaded)[0]) ?? "", to, pull },
    expanderPin: { expanderPin: (loaded && spareExpanderPin(loaded.board)) ?? 0, to, pull },
    analogPin: { analogPin: "", range: [70, 100] },
    nunchuk: { nunchuk: "z" },
  };
  const none = Object.fromEntries(
    ["pin", "expanderPin", "analogPin", "nunchuk", "range", "to", "pull"].map((key) => [key, undefined]),
  );
  return changesAt([...SWITCHES, name], { ...none, ...places[source] });
}
