/** What a wiring diagram draws to the right of a box: switches, and loads with their transistors. */
import { BUTTONS, type Control, STICK2 } from "../../hal/ports";
import { controlsOf, LOAD_NAMES, titleOf, type Connection } from "./connections";
import { dot, FAINT, INK, line, text } from "./svg";

export const POWER = "#dc2626";
export const SWITCH = "#15803d";
/** The second player's switches. */
const SECOND_SWITCH = "#7c3aed";
const LOAD = "#0e7490";
export const CONNECTOR = "#fcd34d";

export const ROW = 32;
export const LOAD_HEIGHT = 104;
const RAIL = 696;

/** `label` is the name of its pin. */
type SwitchRow = Pick<Connection, "signal" | "switch" | "isBuiltIn"> & { readonly label: string };

/** A side of a box, where wires end. */
export interface Edge {
  readonly x: number;
  readonly isLeft?: boolean;
  /** The colour of the words in the box. */
  readonly fill: string;
  /** On a ready-made board, names the connector that a pin is on. */
  connectorOf?(label: string): string | undefined;
}

/** The end of a wire, with the name of its pin inside the box. */
export function terminal({ x, isLeft, fill, connectorOf }: Edge, y: number, label: string, colour: string): string[] {
  const [inside, anchor] = isLeft ? [x + 10, undefined] : [x - 10, "end" as const];
  const connector = connectorOf?.(label);
  return [
    dot(x, y, colour, "#fff"),
    text(inside, connector ? y - 6 : y, label, { anchor, fill }),
    ...(connector ? [text(inside, y + 7, connector, { anchor, fill: CONNECTOR, size: 12, bold: true })] : []),
  ];
}

/** A row for each switch from `top` down, and one more for the ground rail that returns to the box. */
export function switches(top: number, edge: Edge, rows: readonly SwitchRow[]): string[] {
  const { x } = edge;
  const shapes = [];
  const gap = RAIL - 70;
  const returnY = top + rows.length * ROW;
  const grounded = rows.findIndex((it) => it.switch?.to !== "3v3");
  const isAllBuiltIn = rows.every((it) => it.isBuiltIn);
  const onBoard = { ...edge, connectorOf: undefined };
  if (grounded >= 0)
    shapes.push(
      line(`M${RAIL} ${top + grounded * ROW}V${returnY}H${x}`, INK, isAllBuiltIn),
      ...terminal(isAllBuiltIn ? onBoard : edge, returnY, "GND", INK),
    );

  rows.forEach(({ signal: name, switch: wired = {}, label, isBuiltIn }, at) => {
    const y = top + at * ROW;
    const isHigh = wired.to === "3v3";
    const controls = controlsOf(name, wired);
    const colour = controls.some((it) => BUTTONS[it as Control] & STICK2) ? SECOND_SWITCH : SWITCH;
    const others = controls
      .filter((it) => it !== name)
      .map(titleOf)
      .join(", ");
    const works = others && (controls.includes(name) ? `and ${others}` : others);
    const detail = [works, wired.normallyClosed && "normally closed"].filter(Boolean).join("; ");
    shapes.push(
      line(`M${x} ${y}H${gap}`, colour, isBuiltIn),
      line(`M${gap} ${y}${wired.normallyClosed ? "l33 -6" : "l26 -11"}`, colour),
      line(`M${gap + 28} ${y}H${isHigh ? gap + 38 : RAIL}`, isHigh ? POWER : INK),
      isHigh ? text(gap + 41, y, "3V3", { fill: POWER, size: 12 }) : dot(RAIL, y, INK),
      ...[gap, gap + 28].map((cx) => dot(cx, y, colour, "#fff")),
      ...terminal(isBuiltIn ? onBoard : edge, y, label, colour),
    );
    const isAcceptor = controls.includes("coin") && !wired.pushButton;
    const nameY = detail || isAcceptor ? y - 7 : y;
    shapes.push(text(RAIL + 14, nameY, `${titleOf(name)}${isAcceptor && detail ? `, ${detail}` : ""}`, { bold: true }));
    if (isAcceptor) shapes.push(text(RAIL + 14, y + 7, "dry contact or optocoupler", { fill: POWER, size: 12 }));
    else if (detail) shapes.push(text(RAIL + 14, y + 7, detail, { fill: FAINT, size: 12 }));
    if (wired.pull === "external" && !isBuiltIn)
      shapes.push(
        line(`M${x + 14} ${y}v-12h8m0 -3h16v6h-16z`, FAINT),
        dot(x + 14, y, colour),
        text(x + 42, y - 13, `10 kΩ to ${isHigh ? "GND" : "3V3"}`, { fill: FAINT, size: 12 }),
      );
  });
  return shapes;
}

/** A lamp or a counter on a supply of its own, switched to ground. It fills `LOAD_HEIGHT` from `top`. */
export function load(top: number, edge: Edge, { pin, signal, on }: Connection): string[] {
  const { x } = edge;
  const [loadY, y] = [top + 26, top + 60];
  const isCoil = signal === LOAD_NAMES.coinCounter;
  const small = { fill: FAINT, size: 12 };
  const collector = 508;
  const [from, to] = [576, 616];
  return [
    ...(on === "high" ? transistor(x, y, collector) : lowLevelDriver(x, y, collector)),
    ...terminal(edge, y, `GPIO ${pin}`, LOAD),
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
    text(RAIL + 14, loadY, signal, { bold: true }),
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
    line(`M${x} ${y}h40m0 -5h28v10h-28zm28 5H${base}m0 -13v26m0 -19l18 -10m-18 22l18 10m-8 0h8l-4 -7`, LOAD),
    text(x + 54, y - 14, "470 Ω", { anchor: "middle", fill: FAINT, size: 12 }),
    text(collector - 22, y + 24, "2N2222", { anchor: "end", fill: FAINT, size: 12 }),
  ];
}

function lowLevelDriver(x: number, y: number, output: number): string[] {
  return [
    line(`M${x} ${y}H${output - 110}m0 -16h130v32h-130z`, LOAD),
    text(output - 45, y, "driver, on when low", { anchor: "middle", fill: FAINT, size: 12 }),
  ];
}
