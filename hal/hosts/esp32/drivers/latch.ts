import Monitor from "pins/digital/monitor";
import { maskOf } from "../../../input/contact";
import { modeOf, type Wire } from "../source";

const BOTH_EDGES = 3 as 1;

/**
 * Latches the moves of switches on GPIO, and returns the port's `moved`. While the flash is written no handler runs, but
 * a pin's interrupt stays pending, and the SDK counts it before the script goes on. The pulse counter would be no use:
 * the SDK sets it up for quadrature alone, in which a whole pulse adds up to 0.
 */
export function openLatches(wires: readonly Wire[]): (exact: number) => number {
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
