/** What a builder must know that a diagram's lines do not show. */
import type { Board } from "../../hal/board/board";
import { DEFAULT_BRIGHTNESS } from "../../hal/board/outputs";
import { checkBoard } from "./check";
import { isMcp } from "./check-i2c";
import { connectionsOf } from "./connections";
import type { LoadedBoard } from "./load";

/** Of one WS2812 at full white. */
const PIXEL_MA = 60;

export function* notesOf(loaded: LoadedBoard): Generator<string> {
  const { board } = loaded;
  for (const { switches, control, holdMs } of board.chords ?? [])
    yield `Hold ${switches.join(" + ")}${holdMs ? ` for ${holdMs} ms` : ""}: ${control}.`;
  if (board.builtIn?.length) yield "Dashed lines are already on the board.";
  if (!board.builtIn?.includes("panel")) yield* panelNotes(loaded);
  yield* inputNotes(board);
  yield* outputNotes(loaded);
  yield* board.notes ?? [];
  yield* checkBoard(loaded).map((it) => it.message);
}

function* panelNotes({ board, defines }: LoadedBoard): Generator<string> {
  if (defines.ili9341.cs_pin === undefined) yield "Wire the panel's CS, if it has one, to GND.";
  if (defines.ili9341.rst_pin === undefined) yield "Wire the panel's RESET to 3V3.";
  if (board.panel.backlightPin === undefined) yield "Wire the panel's LED to 3V3. It cannot be dimmed.";
}

function* inputNotes({ expander, nunchuk, spinner }: Board): Generator<string> {
  if (expander) {
    const straps = [0, 1, 2].map((bit) => `A${bit} to ${(expander.address >> bit) & 1 ? "3V3" : "GND"}`).join(", ");
    yield (
      `On the expander, wire ${straps}${isMcp(expander) ? " and RESET to 3V3" : ""}. ` +
      "SDA and SCL each need 4.7 kΩ to 3V3, if its board has none."
    );
  }
  if (expander && nunchuk) yield "The Nunchuk and the expander share SDA and SCL.";
  if (spinner)
    yield (
      "A spinner that needs 5 V must have open-collector outputs: no GPIO may see more than 3.3 V. " +
      "If the ship turns the wrong way, swap A and B."
    );
}

function* outputNotes(loaded: LoadedBoard): Generator<string> {
  const { marquee } = loaded.board;
  if (connectionsOf(loaded).some((it) => it.part === "load"))
    yield (
      "A GPIO cannot drive a lamp or a counter. Each transistor is good for 150 mA; use the voltage that the part " +
      "is made for, and join that supply's ground to GND."
    );
  if (marquee) {
    const mA = Math.ceil((marquee.pixels * PIXEL_MA * (marquee.brightness ?? DEFAULT_BRIGHTNESS)) / 100);
    yield (
      `The marquee takes up to ${mA} mA at its capped brightness` +
      `${mA > 300 ? ", so give it a 5 V supply of its own" : ""}. Put 330 Ω before its DIN, and if it flickers, raise DIN to 5 V with a 74AHCT125.`
    );
  }
}
