import type { BoardExpander } from "../../../board/board";
import type { ModdableSystem } from "../../moddable/system";
import type { Source, Wire } from "../source";
import { ANSWERED, expanderReader, FAILED, openBus, type Outcome } from "./i2c";

/** A pin that has been written high is an input with a weak pull-up. */
const ALL_INPUTS = 0xff;

/** A PCF8574 or PCF8575, for which the SDK has no driver. It has no registers and no latch: a read gives the pins. */
export function openPcf(expander: BoardExpander, wires: readonly Wire[], system: ModdableSystem): Source {
  const isWide = expander.chip === "pcf8575";
  const bus = openBus(expander, expander.address, isWide ? 400_000 : 100_000);
  const levels = new Uint16Array(1);
  const { buffer } = levels;
  let isSetUp = false;

  function poll(): Outcome {
    // A second byte to a PCF8574 only writes its one port again.
    isSetUp ||= !bus.write(ALL_INPUTS, ALL_INPUTS);
    return isSetUp && bus.read(isWide ? 2 : 1, buffer) ? ANSWERED : FAILED;
  }

  return { read: expanderReader({ poll, read: () => levels[0] }, wires, system) };
}
