import DigitalBank from "embedded:io/digitalbank";
import type { Board } from "../../board/board";
import { wiringOf } from "../../input/wiring";
import type { SwitchPort } from "../../ports";
import type { ModdableSystem } from "../moddable/system";
import type { DriverName } from "./drivers/needs";
import { modeOf, NO_PULL, pinBits, PULL_DOWN, PULL_UP, readerOf, type Source, type Wire } from "./source";

/** Gives what a driver exports. */
type Load = <Exports>(name: DriverName) => Exports;

/** Opens whatever the board's switches and spinner are wired to. */
export function openSwitches(board: Board, system: ModdableSystem, load: Load): SwitchPort {
  const wiring = wiringOf(board);
  const wires = wiring.switches.map((it): Wire => ({ ...board.switches[it.name], ...it }));
  const sources = [...gpioSources(wires, load), ...otherSources(board, wires, system, load)];
  const { spinner } = board;
  const latches = sources.flatMap((it) => it.moved ?? []);
  return {
    ...wiring,
    read: sources.map((it) => it.read).reduce((first, second) => () => first() | second()),
    moved: latches.length > 0 ? latches.reduce((first, second) => (exact) => first(exact) | second(exact)) : undefined,
    slow: board.expander !== undefined || board.nunchuk !== undefined,
    spun: spinner && load<typeof import("./drivers/spinner/driver")>("spinner").openSpinner(spinner),
    readings: () => sources.flatMap((it) => it.readings?.() ?? []),
  };
}

function gpioSources(all: readonly Wire[], load: Load): Source[] {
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
  const moved = load<typeof import("./drivers/latch/driver")>("latch").openLatches(latched);
  return [{ ...sources[0], moved }, ...sources.slice(1)];
}

function otherSources(
  { expander, nunchuk }: Board,
  all: readonly Wire[],
  system: ModdableSystem,
  load: Load,
): Source[] {
  const having = (key: keyof Wire): Wire[] => all.filter((it) => it[key] !== undefined);
  const sources: Source[] = [];
  if (expander) {
    const { openExpander } = expander.chip.startsWith("mcp")
      ? load<typeof import("./drivers/mcp/driver")>("mcp")
      : load<typeof import("./drivers/pcf/driver")>("pcf");
    sources.push(openExpander(expander, having("expanderPin"), system));
  }
  if (nunchuk) {
    const { openNunchuk } = load<typeof import("./drivers/nunchuk/driver")>("nunchuk");
    sources.push(openNunchuk(nunchuk, having("nunchuk"), system));
  }
  for (const pin of new Set(having("analogPin").map((it) => it.analogPin as number))) {
    const { openAnalogPin } = load<typeof import("./drivers/analog/driver")>("analog");
    sources.push(
      openAnalogPin(
        pin,
        all.filter((it) => it.analogPin === pin),
      ),
    );
  }
  return sources;
}
