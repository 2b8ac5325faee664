/** What a wiring diagram draws to the right of a box: switches, and loads with their transistors. */
import type { BoardSwitch } from "../../hal/board/board";
import { BUTTONS, type Control, STICK2 } from "../../hal/ports";
import { controlsOf, LOAD_NAMES, type Connection } from "./connections";
import { dot, FAINT, INK, line, text } from "./svg";

export const POWER = "#dc2626";
export const SWITCH = "#15803d";
/** The second player's switches. */
const SECOND_SWITCH = "#7c3aed";
export const LOAD = "#0e7490";

export const ROW = 30;
export const LOAD_HEIGHT = 104;
const RAIL = 880;

export interface SwitchRow {
  readonly name: string;
  readonly wired: BoardSwitch;
  /** The name of its pin. */
  readonly label: string;
}

/** The right edge of a box, and the colour of the words in it. */
export interface Edge {
  readonly x: number;
  readonly fill: string;
}

/** A row for each switch from `top` down, and one more for the ground rail that returns to the box. */
export function switches(top: number, { x, fill }: Edge, rows: readonly SwitchRow[], isBuiltIn = false): string[] {
  const shapes = [];
  const gap = RAIL - 76;
  const returnY = top + rows.length * ROW;
  const grounded = rows.findIndex(({ wired }) => wired.to !== "3v3");
  if (grounded >= 0)
    shapes.push(
      line(`M${RAIL} ${top + grounded * ROW}V${returnY}H${x}`, INK, isBuiltIn),
      dot(x, returnY, INK, "#fff"),
      text(x - 12, returnY, "GND", { anchor: "end", fill }),
    );

  rows.forEach(({ name, wired, label }, at) => {
    const y = top + at * ROW;
    const isHigh = wired.to === "3v3";
    const isSecond = controlsOf(name, wired).some((it) => BUTTONS[it as Control] & STICK2);
    const colour = isSecond ? SECOND_SWITCH : SWITCH;
    const works = controlsOf(name, wired).join(", ");
    const detail = [isSecond && "player 2", works !== name && works, wired.normallyClosed && "normally closed"]
      .filter(Boolean)
      .join("; ");
    shapes.push(
      line(`M${x} ${y}H${gap}`, colour, isBuiltIn),
      line(`M${gap} ${y}${wired.normallyClosed ? "l33 -6" : "l26 -11"}`, colour),
      line(`M${gap + 28} ${y}H${isHigh ? gap + 42 : RAIL}`, isHigh ? POWER : INK),
      isHigh ? text(gap + 45, y, "3V3", { fill: POWER, size: 12 }) : dot(RAIL, y, INK),
      ...[x, gap, gap + 28].map((cx) => dot(cx, y, colour, "#fff")),
      text(x - 12, y, label, { anchor: "end", fill }),
      text(RAIL + 16, detail ? y - 6 : y, name, { bold: true }),
    );
    if (detail) shapes.push(text(RAIL + 16, y + 7, detail, { fill: FAINT, size: 11 }));
    if (wired.pull === "external" && !isBuiltIn)
      shapes.push(
        line(`M${x + 14} ${y}v-12h8m0 -3h16v6h-16z`, FAINT),
        dot(x + 14, y, colour),
        text(x + 42, y - 12, `10k to ${isHigh ? "GND" : "3V3"}`, { fill: FAINT, size: 11 }),
      );
  });
  return shapes;
}

/** A lamp or a counter on a supply of its own, switched to ground. It fills `LOAD_HEIGHT` from `top`. */
export function load(top: number, { x, fill }: Edge, { pin, signal, on }: Connection): string[] {
  const [loadY, y] = [top + 26, top + 60];
  const isCoil = signal === LOAD_NAMES.coinCounter;
  const small = { fill: FAINT, size: 11 };
  const collector = 660;
  const [from, to] = [750, 790];
  return [
    text(x - 12, y, `GPIO ${pin}`, { anchor: "end", fill }),
    ...(on === "high" ? transistor(x, y, collector) : lowLevelDriver(x, y, collector)),
    dot(x, y, LOAD, "#fff"),
    line(`M${collector} ${y + 16}v10m-10 0h20m-16 4h12m-8 4h4`, INK),
    text(collector + 16, y + 30, "GND", small),
    line(`M${collector} ${y - 16}V${loadY}H${from}`, LOAD),
    line(
      isCoil
        ? `M${from} ${loadY}${"a5 7 0 0 0 10 0".repeat(4)}`
        : `M${from} ${loadY}h8a12 12 0 0 1 24 0h8h-8a12 12 0 0 1 -24 0m4 -8l16 16m0 -16l-16 16`,
      LOAD,
    ),
    line(`M${to} ${loadY}H${RAIL - 40}`, POWER),
    text(RAIL - 36, loadY, "+12 V", { fill: POWER, size: 12 }),
    text(RAIL + 16, loadY, signal, { bold: true }),
    ...(isCoil
      ? [
          line(`M${from - 16} ${loadY}v30h29m0 -7v14l14 -7zm14 0v14m0 -7h29v-30`, LOAD),
          ...[from - 16, to + 16].map((cx) => dot(cx, loadY, LOAD)),
          text(from - 16, loadY + 48, "1N4007, its band to +12 V", small),
        ]
      : []),
  ];
}

/** An NPN transistor and its base resistor. */
function transistor(x: number, y: number, collector: number): string[] {
  const base = collector - 18;
  return [
    line(`M${x} ${y}h60m0 -5h28v10h-28zm28 5H${base}m0 -13v26m0 -19l18 -10m-18 22l18 10m-8 0h8l-4 -7`, LOAD),
    text(x + 74, y - 14, "470 Ω", { anchor: "middle", fill: FAINT, size: 11 }),
    text(collector + 8, y, "2N2222", { fill: FAINT, size: 11 }),
  ];
}

function lowLevelDriver(x: number, y: number, output: number): string[] {
  return [
    line(`M${x} ${y}H${output - 110}m0 -16h130v32h-130z`, LOAD),
    text(output - 45, y, "driver, on when low", { anchor: "middle", fill: FAINT, size: 11 }),
  ];
}
