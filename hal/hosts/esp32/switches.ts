import DigitalBank from "embedded:io/digitalbank";
import PulseCount from "embedded:io/pulsecount";
import Digital from "pins/digital";
import type { Board, BoardSpinner } from "../../board/board";
import { wiringOf } from "../../input/wiring";
import type { SwitchPort } from "../../ports";
import type { ModdableSystem } from "../moddable/system";
import { openAnalogPin } from "./drivers/analog";
import { openLatches } from "./drivers/latch";
import { openMcp } from "./drivers/mcp";
import { openNunchuk } from "./drivers/nunchuk";
import { openPcf } from "./drivers/pcf";
import { modeOf, NO_PULL, pinBits, PULL_DOWN, PULL_UP, readerOf, type Source, type Wire } from "./source";

/** Opens whatever the board's switches and spinner are wired to. */
export function openSwitches(board: Board, system: ModdableSystem): SwitchPort {
  const wiring = wiringOf(board);
  const wires = wiring.switches.map((it): Wire => ({ ...board.switches[it.name], ...it }));
  const sources = [...gpioSources(wires), ...otherSources(board, wires, system)];
  const { spinner } = board;
  const latches = sources.flatMap((it) => it.moved ?? []);
  return {
    ...wiring,
    read: sources.map((it) => it.read).reduce((first, second) => () => first() | second()),
    moved: latches.length > 0 ? latches.reduce((first, second) => (exact) => first(exact) | second(exact)) : undefined,
    slow: board.expander !== undefined || board.nunchuk !== undefined,
    spun: spinner && openSpinner(spinner),
    readings: () => sources.flatMap((it) => it.readings?.() ?? []),
  };
}

function gpioSources(all: readonly Wire[]): Source[] {
  const sources: Source[] = [];
  // GPIO 32 and up are a second bank, and the pins of one DigitalBank share a mode.
  for (const bank of [0, 1]) {
    for (const mode of [PULL_UP, PULL_DOWN, NO_PULL]) {
      const wires = all.filter((it) => it.pin !== undefined && it.pin >> 5 === bank && modeOf(it) === mode);
      if (wires.length > 0)
        sources.push({ read: readerOf(new DigitalBank({ bank, mode, pins: pinBits(wires) }), wires) });
    }
  }
  if (sources.length === 0) return [];
  const latched = all.filter((it) => it.pin !== undefined && !it.unlatched);
  const moved = openLatches(latched);
  return [{ ...sources[0], moved }, ...sources.slice(1)];
}

function otherSources({ expander, nunchuk }: Board, all: readonly Wire[], system: ModdableSystem): Source[] {
  const having = (key: keyof Wire): Wire[] => all.filter((it) => it[key] !== undefined);
  const sources: Source[] = [];
  if (expander) {
    const openExpander = expander.chip.startsWith("mcp") ? openMcp : openPcf;
    sources.push(openExpander(expander, having("expanderPin"), system));
  }
  if (nunchuk) {
    sources.push(openNunchuk(nunchuk, having("nunchuk"), system));
  }
  for (const pin of new Set(having("analogPin").map((it) => it.analogPin as number))) {
    sources.push(
      openAnalogPin(
        pin,
        all.filter((it) => it.analogPin === pin),
      ),
    );
  }
  return sources;
}

/** Counts all four edges of an encoder in hardware, through an erase of the flash too. Returns the port's `spun`. */
function openSpinner({ a, b }: BoardSpinner): () => number {
  // Most encoders only pull down, and the counter leaves its pins floating. These pull-ups outlast their objects.
  for (const pin of [a, b]) new Digital(pin, Digital.InputPullUp);
  const counter = new PulseCount({ signal: a, control: b });
  return () => counter.read();
}
