import type { Command } from "commander";
import { BOARD_ARGUMENT, GAME_OPTION } from "./arguments";

export function addFlash(program: Command): void {
  program
    .command("flash")
    .description("check a board, build the firmware and flash it, keeping the saved scores")
    .requiredOption("--board <board>", BOARD_ARGUMENT)
    .option(...GAME_OPTION)
    .option("--port <device>", "the serial port, such as /dev/ttyUSB0 or COM3 (default: the only one, or ask)")
    .option("--baud <rate>", "the speed to flash at. If a write fails, 115200 is tried (default: 460800)")
    .addOption(
      program
        .createOption(
          "--image <file>",
          "flash nothing; write one image to share. It is Intel HEX, which keeps scores, unless named .bin",
        )
        .conflicts(["port", "baud"]),
    )
    .addOption(
      program
        .createOption("--web <dir>", "flash nothing; write a page that flashes this board from Chrome, keeping scores")
        .conflicts(["port", "baud", "image"]),
    )
    .option("--instrument", "make a slower build whose service menu shows free memory")
    .addHelpText("after", '\nNeeds the Moddable SDK and ESP-IDF: see "rubble doctor".')
    .addHelpText(
      "after",
      "\nExamples:\n  rubble flash --board cyd\n  rubble flash --board ./my-cabinet --image rubble.hex\n  rubble flash --board cyd --web site",
    )
    .action(async (options) => (await import("../commands/flash")).flash(options));
}
