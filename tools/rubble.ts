#!/usr/bin/env node
import { Command, Option } from "commander";
import { description, version } from "../package.json";
import { CHOICES } from "../src/cabinet/settings";
import { UserError } from "./user-error";

const program = new Command("rubble").description(description).version(version).showHelpAfterError();

program
  .command("play")
  .description("serve the virtual cabinet on loopback and open it in your browser")
  .option("--port <number>", "where to listen, or 0 for any free port; each port keeps its own scores", "19790")
  .option("--no-open", "only print the address")
  .addHelpText("after", "\nOn the page, press C for a coin and 1 to start. It shows the other keys.")
  .action(async (options) => (await import("./commands/play")).play(options));

program
  .command("sim")
  .description("build with the Moddable SDK that MODDABLE names and open its simulator")
  .option("--board <board>", "use the screen shape and the buttons of this board, by name or folder")
  .option("--port <number>", "where to serve the control panel, or 0 for any free port", "19791")
  .option("--no-open", "do not open the control panel in your browser")
  .addHelpText(
    "after",
    "\nClick the simulator's buttons, or use the keyboard or a gamepad on the control panel's page." +
      '\nNeeds the Moddable SDK: see "rubble doctor". RUBBLE_BUILD_DIR moves the build out of its folder.',
  )
  .action(async (options) => (await import("./commands/sim")).sim(options));

const BOARD_ARGUMENT = 'a name from "rubble board list", or a folder that holds your own manifest.json';
const board = program.command("board").description("list the boards, check one's pins or draw its wiring");
board
  .command("list")
  .description("list the built-in boards")
  .action(async () => (await import("./commands/board")).list());
board
  .command("check")
  .description("name each pin that will not work, and the cure; exits with 1 if there is an error")
  .argument("<board>", BOARD_ARGUMENT)
  .action(async (name) => (await import("./commands/board")).check(name));
board
  .command("wiring")
  .description("print a board's wiring diagram and pin table as SVG")
  .argument("<board>", BOARD_ARGUMENT)
  .addHelpText("after", "\nExample:\n  rubble board wiring devkit-ili9341 > wiring.svg")
  .action(async (name) => (await import("./commands/board")).wiring(name));

program
  .command("flash")
  .description("check a board, build the firmware and flash it, keeping the saved scores")
  .requiredOption("--board <board>", BOARD_ARGUMENT)
  .option("--port <device>", "the serial port, such as /dev/ttyUSB0 or COM3 (default: the only one, or ask)")
  .addOption(
    program
      .createOption(
        "--image <file>",
        "flash nothing; write one image to share. It is Intel HEX, which keeps scores, unless named .bin",
      )
      .conflicts("port"),
  )
  .option("--instrument", "make a slower build whose service menu shows free memory")
  .addHelpText("after", '\nNeeds the Moddable SDK and ESP-IDF: see "rubble doctor".')
  .addHelpText(
    "after",
    "\nExamples:\n  rubble flash --board cyd\n  rubble flash --board ./my-cabinet --image rubble.hex",
  )
  .action(async (options) => (await import("./commands/flash")).flash(options));

program
  .command("bench")
  .description("count each frame's instructions on XS for Xtensa, in QEMU, and model its time on an ESP32")
  .argument("[recordings...]", "meter these, of up to 2 hours each, in place of the built-in scenes and the baseline")
  .option("--json", "print the figures as JSON")
  .option("--scene <names>", "meter only these built-in scenes, such as full,edges,game-arcade")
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
  .action(async (files, options) => (await import("./commands/bench")).bench(files, options));

program
  .command("soak")
  .description("play, mash and service the cabinet on XS with a board's memory, checking it in every frame")
  .option("--hours <number>", "how much cabinet time", "1")
  .option("--seed <number>", "which visitors come, and which games they get", "1")
  .action(async (options) => (await import("./commands/soak")).soakCommand(options));

program
  .command("doctor")
  .description("say which of the SDK, ESP-IDF, a serial port and the meter's tools are missing, and what to do")
  .action(async () => (await import("./commands/doctor")).doctor());

const REPLAY_HELP = `
A recording is text, with times in milliseconds from power-on:
  seed 7
  set tuning gentle    # any operator setting; "set pilot on" lets the demo pilot play
  500 coin down        # left right thrust fire hyperspace start1 start2 coin service slam
  560 coin up
  1500 start1 down
  1600 start1 up
  60000 end            # cuts the power
It may last 72 hours and take 64 MB.

Settings:
${Object.entries(CHOICES)
  .map(([name, values]) => `  ${name.padEnd(14)}${values.join(" ")}`)
  .join("\n")}

A frame has: frame, mode, credits, player, score, ships, wave, hash, highScores and objects.
The xs engine needs a C compiler: see "rubble doctor". Its first run fetches and compiles XS.`;
program
  .command("replay")
  .description("run a recording through the whole firmware, and print its last frame as JSON")
  .argument("<file>", "a recording")
  .addOption(new Option("--engine <name>", "what runs the firmware").choices(["node", "xs"]).default("node"))
  .option("--trace", "print every frame, one a line")
  .option("--png <file>", "save a picture of the panel in the last frame")
  .option("--store <file>", "a file that stands for the flash, and lasts between runs")
  .addHelpText("after", REPLAY_HELP)
  .action(async (file, options) => (await import("./commands/replay")).replay(file, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`rubble: ${error.message}`);
  process.exitCode = 1;
}
