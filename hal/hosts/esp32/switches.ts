/** Reads a board's switches and spinner, from GPIO, the ADC and the chips on I2C. */
import Analog from "embedded:io/analog";
import DigitalBank from "embedded:io/digitalbank";
import PulseCount from "embedded:io/pulsecount";
import Digital from "pins/digital";
import Monitor from "pins/digital/monitor";
import Time from "time";
import type { Board, BoardSpinner } from "../../board/board";
import { Bands } from "../../input/bands";
import { maskOf, wiringOf } from "../../input/wiring";
import type { SwitchPort } from "../../ports";
import type { ModdableSystem } from "../moddable/system";
import { openMcp, openPcf } from "./drivers/expanders";
import { openNunchuk } from "./drivers/nunchuk";
import { modeOf, NO_PULL, pinBits, PULL_DOWN, PULL_UP, readerOf, type Source, type Wire } from "./source";

/** Opens whatever the board's switches and spinner are wired to. */
export function openSwitches(board: Board, system: ModdableSystem): SwitchPort {
  const wiring = wiringOf(board);
  const wires = wiring.switches.map((it): Wire => ({ ...board.switches[it.name], ...it }));
  const { expander, nunchuk, spinner } = board;
  const having = (key: keyof Wire): Wire[] => wires.filter((it) => it[key] !== undefined);
  const sources = gpioSources(having("pin"));
  if (expander) {
    const openExpander = expander.chip.startsWith("mcp") ? openMcp : openPcf;
    sources.push(openExpander(expander, having("expanderPin"), system));
  }
  if (nunchuk) sources.push(openNunchuk(nunchuk, having("nunchuk"), system));
  for (const pin of new Set(having("analogPin").map((it) => it.analogPin as number))) {
    const sharing = wires.filter((it) => it.analogPin === pin);
    sources.push(openAnalogPin(pin, sharing));
  }
  const latches = sources.flatMap((it) => it.moved ?? []);
  return {
    ...wiring,
    read: sources.map((it) => it.read).reduce((first, second) => () => first() | second()),
    moved: latches.length > 0 ? latches.reduce((first, second) => (exact) => first(exact) | second(exact)) : undefined,
    slow: expander !== undefined || nunchuk !== undefined,
    spun: spinner && openSpinner(spinner),
    readings: () => sources.flatMap((it) => it.readings?.() ?? []),
  };
}

function gpioSources(all: readonly Wire[]): Source[] {
  const sources: Source[] = [];
  // GPIO 32 and up are a second bank, and the pins of one DigitalBank share a mode.
  for (const bank of [0, 1]) {
    for (const mode of [PULL_UP, PULL_DOWN, NO_PULL]) {
      const wires = all.filter((it) => (it.pin as number) >> 5 === bank && modeOf(it) === mode);
      if (wires.length > 0)
        sources.push({ read: readerOf(new DigitalBank({ bank, mode, pins: pinBits(wires) }), wires) });
    }
  }
  if (sources.length === 0) return [];
  const latched = all.filter((it) => !it.unlatched);
  // One function serves the latches of every bank, so the first source carries it.
  return [{ ...sources[0], moved: openLatches(latched) }, ...sources.slice(1)];
}

/** Counts all four edges of an encoder in hardware, through an erase of the flash too. Returns the port's `spun`. */
function openSpinner({ a, b }: BoardSpinner): () => number {
  // Most encoders only pull down, and the counter leaves its pins floating. These pull-ups outlast their objects.
  for (const pin of [a, b]) new Digital(pin, Digital.InputPullUp);
  const counter = new PulseCount({ signal: a, control: b });
  return () => counter.read();
}

/** The SDK's typings allow only one edge. */
const BOTH_EDGES = 3 as 1;

/**
 * Latches the moves of switches on GPIO, and returns the port's `moved`. While the flash is written no handler runs, but
 * a pin's interrupt stays pending, and the SDK counts it before the script goes on. The pulse counter would be no use:
 * the SDK sets it up for quadrature alone, in which a whole pulse adds up to 0.
 */
function openLatches(wires: readonly Wire[]): (exact: number) => number {
  const latched = maskOf(wires);
  const checks: Record<number, () => void> = {};
  let moved = 0;

  for (const wire of wires) {
    const monitor = new Monitor({ pin: wire.pin as number, mode: modeOf(wire), edge: BOTH_EDGES });
    const { mask } = wire;
    let known = 0;
    // The SDK calls it between two turns of the loop, so a poll that follows no move need ask no pin.
    monitor.onChanged = checks[mask] = () => {
      const edges = monitor.rises + monitor.falls;
      if (edges !== known) moved |= mask;
      known = edges;
    };
  }

  return (exact) => {
    for (exact &= latched; exact; exact &= exact - 1) checks[exact & (0 - exact)]();
    const taken = moved;
    moved = 0;
    return taken;
  };
}

/** A ladder's level passes through other buttons' ranges on its way, so a change must last this long. */
const SETTLE_MS = 2;

/** The switches that share one analogue pin. */
function openAnalogPin(pin: number, wires: readonly Wire[]): Source {
  // The SDK's calibrated scale ends at 2.45 V, which would put a stick's centre at 67%.
  const options = { pin, esp32: { calibrated: false } };
  const adc = new Analog(options);
  const bits = adc.resolution;
  const bands = new Bands(wires as readonly Required<Wire>[], (1 << bits) - 1);
  // The first tick must know what is held at power-on.
  let level = adc.read() as number | undefined;
  let closed = level === undefined ? 0 : bands.switchAt(level, 0);
  let next = closed;
  let nextSince = 0;

  function read(): number {
    const reading = adc.read() as number | undefined;
    // The SDK returns nothing when a conversion fails.
    if (reading === undefined) return closed;
    level = reading;
    const found = bands.switchAt(level, closed);
    if (found !== next) {
      next = found;
      nextSince = Time.ticks;
    } else if (found !== closed && ((Time.ticks - nextSince) | 0) >= SETTLE_MS) closed = found;
    return closed;
  }

  return { read, readings: () => [{ label: `GPIO ${pin} LEVEL`, value: `${((level ?? 0) * 101) >> bits}%` }] };
}
