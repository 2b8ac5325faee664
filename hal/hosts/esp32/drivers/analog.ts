import Analog from "embedded:io/analog";
import Time from "time";
import { Bands } from "../../../input/bands";
import type { Source, Wire } from "../source";

/** A ladder's level passes through other buttons' ranges on its way, so a change must last two ticks of the clock. */
const SETTLE_MS = 2;

/** The switches that share one analogue pin. */
export function openAnalogPin(pin: number, wires: readonly Wire[]): Source {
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
    const found = bands.switchAt((level = reading), closed);
    if (found !== next) {
      next = found;
      nextSince = Time.ticks;
    } else if (found !== closed && ((Time.ticks - nextSince) | 0) >= SETTLE_MS) closed = found;
    return closed;
  }

  return { read, readings: () => [{ label: `GPIO ${pin} LEVEL`, value: `${((level ?? 0) * 101) >> bits}%` }] };
}
