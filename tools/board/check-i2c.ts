/** Whether the expander and the Nunchuk can be reached, and the expander's switches read. */
import type { Board, BoardExpander, BoardSwitch } from "../../hal/board/board";
import { BOARD, expanderPinName } from "./connections";
import { error, warning, type Finding } from "./finding";
import { hex } from "./start-up";

export const NUNCHUK_ADDRESS = 0x52;

/** `addresses` are those with all three address pins low. The second of the PCF8574's is the PCF8574A's. */
const CHIPS: Readonly<Record<BoardExpander["chip"], { pins: number; addresses: number[] }>> = {
  mcp23008: { pins: 8, addresses: [0x20] },
  mcp23017: { pins: 16, addresses: [0x20] },
  pcf8574: { pins: 8, addresses: [0x20, 0x38] },
  pcf8575: { pins: 16, addresses: [0x20] },
};

export function isMcp({ chip }: BoardExpander): boolean {
  return chip.startsWith("mcp");
}

export function* checkI2c(board: Board): Generator<Finding> {
  const { expander, nunchuk } = board;
  for (const [name, it] of Object.entries(board.switches)) yield* checkExpanderPin(board, name, it);
  if (!expander) return;

  const { addresses } = CHIPS[expander.chip];
  if (!addresses.includes(expander.address & ~7)) {
    const fault = nunchuk && expander.address === NUNCHUK_ADDRESS ? "is the Nunchuk's too" : "is not one that it has";
    const choices = addresses.map((it) => `${it} to ${it + 7} (${hex(it)} to ${hex(it + 7)})`).join(", or ");
    yield error(
      [...BOARD, "expander", "address"],
      `the ${expander.chip.toUpperCase()}'s I2C address, ${expander.address}, ${fault}. Use ${choices}.`,
    );
  }
  if (nunchuk && (nunchuk.sda !== expander.sda || nunchuk.scl !== expander.scl))
    yield error(
      [...BOARD, "nunchuk"],
      `the SDK has one I2C bus. Put the Nunchuk on the expander's: "sda": ${expander.sda}, "scl": ${expander.scl}.`,
    );
}

function* checkExpanderPin({ expander, switches }: Board, name: string, wired: BoardSwitch): Generator<Finding> {
  const pin = wired.expanderPin;
  if (pin === undefined) return;
  const path = [...BOARD, "switches", name, "expanderPin"];
  const subject = `expander pin ${pin}, for switch "${name}",`;
  if (!expander) return yield error(path, `${subject} has no expander. Add "expander" to the board, or use "pin".`);

  const chip = expander.chip.toUpperCase();
  const first = Object.keys(switches).find((it) => switches[it].expanderPin === pin);
  if (pin >= CHIPS[expander.chip].pins)
    yield error(path, `${subject} is not on the ${chip}. Use 0 to ${isMcp(expander) ? 6 : 7}.`);
  else if (first !== name) yield error(path, `${subject} is used twice: it is also switch "${first}". Move one.`);
  else if (isMcp(expander) && pin % 8 === 7) {
    const label = expanderPinName(expander.chip, pin);
    yield warning(path, `${subject} is ${label}, which can corrupt the I2C bus when it is an input. Use another.`);
  }
  if (wired.to !== "3v3") return;
  if (!isMcp(expander)) yield error(path, `${subject} is always pulled up by the ${chip}. Wire it to ground.`);
  else if (wired.pull !== "external")
    yield error(path, `${subject} has no pull-down. Wire it to ground, or fit 10 kΩ and add "pull": "external".`);
}
