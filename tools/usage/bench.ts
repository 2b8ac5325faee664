import type { Command } from "commander";
import { BOARD_ARGUMENT, GAME_OPTION } from "./arguments";

export function addBench(program: Command): void {
  program
    .command("bench")
    .description("count each frame's instructions on XS for Xtensa, in QEMU, and model its time on an ESP32")
    .argument("[recordings...]", "meter these, of up to 2 hours each, in place of the built-in scenes and the baseline")
    .option("--board <board>", `meter the panel, bus speed, controls and outputs of this board: ${BOARD_ARGUMENT}`)
    .option(...GAME_OPTION)
    .option("--json", "print the figures as JSON")
    .option("--scene <names>", "meter only these built-in scenes, such as full,edges,game-arcade")
    .option("--seeds <range>", "meter each scene once with each of these seeds, such as 7 or 101-108")
    .option("--csv <file>", "write every frame's counts")
    .option("--plot <file>", "draw the frame times of the first whole game, or else the first scene, as SVG")
    .addOption(
      program
        .createOption(
          "--profile [frames]",
          "list the dearest functions (of full, by default), in all frames or some: 120-180",
        )
        .conflicts(["csv", "plot"]),
    )
    .addHelpText(
      "after",
      '\nNeeds an Xtensa compiler and QEMU: see "rubble doctor". The first run fetches and compiles XS.',
    )
    .action(async (files, options) => (await import("../commands/bench")).bench(files, options));
}
