#!/usr/bin/env node
/** The command line. Each command imports its code only when it runs, which keeps `rubble --help` quick. */
import { Command, InvalidArgumentError, Option } from "commander";
import { LONGEST_RECORDING_HOURS } from "../hal/hosts/virtual/recording/recording";
import { description, version } from "../package.json";
import { choicesWith, listOf } from "../src/cabinet/settings";
import { BUILT_IN } from "../src/games/built-in";
import type { Range } from "./meter/job";
import { UserError } from "./user-error";

const BOARD_ARGUMENT = 'a name from "rubble board list", or a folder that holds your own manifest.json';
const GAME_OPTION = [
  "--game <dir>",
  'check and use the game in this folder, as "rubble new" makes it. Repeat it for several',
  (folder: string, others: string[] = []): string[] => [...others, folder],
] as const;

const REPLAY_HELP = `
A recording is text, with times in milliseconds from power-on:
  seed 7
  set tuning gentle    # any operator setting; "set pilot on" lets the demo pilot play
  500 coin down        # left right thrust fire hyperspace start1 start2 coin service slam
  560 coin up          # and for a second player: left2 right2 thrust2 fire2 hyperspace2
  1500 start1 down
  1600 start1 up
  60000 end            # cuts the power
"2500 spin -600" turns a spinner, if --board has one or a line "spinner 2400" gives its counts in a turn.
It may last 72 hours and take 64 MB.

Settings:
${Object.entries(choicesWith(BUILT_IN))
  .map(([name, values]) => `  ${name.padEnd(14)}${listOf(values, " ")}`)
  .join("\n")}

A frame has: frame, mode, credits, player, score, ships, wave, hash, highScores and objects.
The xs engine needs a C compiler: see "rubble doctor". Its first run fetches and compiles XS.`;

/** Makes the parser of an option that takes a number within these limits. */
function numberIn(least: number, most: number, kind: "whole number" | "number" = "whole number") {
  return (typed: string): number => {
    const pattern = kind === "number" ? /^\d*\.?\d+$/ : /^\d+$/;
    if (pattern.test(typed.trim()) && +typed >= least && +typed <= most) return +typed;
    throw new InvalidArgumentError(`Give a ${kind} from ${least} to ${most}.`);
  };
}

const port = numberIn(0, 65_535);

/** Parses "120-180", or "7" as a range of one. */
function range(typed: string): Range {
  const ends = typed.split("-").map(numberIn(0, 999_999_999));
  const [first, last = first] = ends;
  if (ends.length <= 2 && first <= last) return { first, last };
  throw new InvalidArgumentError("Give one number, or a range such as 101-108.");
}

const program = new Command("rubble").description(description).version(version).showHelpAfterError();

program
  .command("play")
  .description("serve the virtual cabinet on loopback and open it in your browser")
  .option("--board <board>", `show this board's panel, controls and lights: ${BOARD_ARGUMENT}`)
  .option(...GAME_OPTION)
  .option("--port <number>", "where to listen, or 0 for any free port; each port keeps its own scores", port, 19790)
  .option("--no-open", "only print the address")
  .addOption(
    new Option(
      "--web <dir>",
      "serve nothing; write the cabinet, with this board and these games, as a static site",
    ).conflicts("port"),
  )
  .addHelpText(
    "after",
    "\nOn the page, press C for a coin and 1 to start. It shows the other keys.\nWith --game, the page reloads at each save, and shows any mistakes.",
  )
  .action(async (options) => (await import("./commands/play")).play(options));

program
  .command("new")
  .description("start a game of your own, which plays at once")
  .argument("<dir>", "a folder to make, which also names the game. No file in it is overwritten")
  .option("--blank", "start from a player and a referee, in place of the classic game with a comet")
  .action(async (folder, options) => (await import("./commands/new")).startGame(folder, options));

program
  .command("test")
  .description("check a game of your own for mistakes, and run its tests")
  .argument("[dir]", "the game's folder", ".")
  .option("--board <board>", `weigh its looks for this board's panel: ${BOARD_ARGUMENT}`)
  .addHelpText("after", "\nIts tests are the files named *.test.js or *.test.ts, written for node:test.")
  .action(async (folder, options) => (await import("./commands/test")).testGame(folder, options));

program
  .command("sim")
  .description("build with the Moddable SDK that MODDABLE names and open its simulator")
  .option("--board <board>", "use the panel size and the buttons of this board, by name or folder")
  .option(...GAME_OPTION)
  .option("--port <number>", "where to serve the page of controls, or 0 for any free port", port, 19791)
  .option("--no-open", "do not open the page of controls in your browser")
  .addHelpText(
    "after",
    "\nClick the simulator's buttons, or use the keyboard or a gamepad on the page of controls." +
      '\nNeeds the Moddable SDK: see "rubble doctor". RUBBLE_BUILD_DIR moves the build out of its folder.',
  )
  .action(async (options) => (await import("./commands/sim")).sim(options));

const boardCommand = program.command("board").description("list the boards, check one's pins or draw its wiring");
boardCommand
  .command("list")
  .description("list the built-in boards")
  .action(async () => (await import("./commands/board")).list());
boardCommand
  .command("check")
  .description("name each pin that will not work, and the cure; exits with 1 if there is an error")
  .argument("<board>", BOARD_ARGUMENT)
  .action(async (name) => (await import("./commands/board")).check(name));
boardCommand
  .command("wiring")
  .description("print a board's wiring diagram and pin table as SVG")
  .argument("<board>", BOARD_ARGUMENT)
  .addHelpText("after", "\nExample:\n  rubble board wiring devkit-ili9341 > wiring.svg")
  .action(async (name) => (await import("./commands/board")).wiring(name));

program
  .command("flash")
  .description("check a board, build the engine if it has changed, and flash what differs, keeping the scores")
  .option("--board <board>", `${BOARD_ARGUMENT}. With --web it is only the first choice, and may be left out`)
  .option(...GAME_OPTION)
  .option("--port <device>", "the serial port, such as /dev/ttyUSB0 or COM3 (default: the only one, or ask)")
  .option(
    "--baud <rate>",
    "the speed to flash at. If a write fails, 115200 is tried (default: 460800)",
    numberIn(9600, 5_000_000),
  )
  .addOption(
    new Option(
      "--image <file>",
      "flash nothing; write one image to share. It is Intel HEX, which keeps scores, unless named .bin",
    ).conflicts(["port", "baud"]),
  )
  .addOption(
    new Option("--web <dir>", "flash nothing; write a site that installs and sets up any board from Chrome").conflicts([
      "port",
      "baud",
      "image",
    ]),
  )
  .addOption(
    new Option("--pack-only", "write only the board pack, for an engine that plain mcconfig built").conflicts([
      "web",
      "instrument",
    ]),
  )
  .option("--instrument", "make a slower build that prints the SDK's counters on the serial port")
  .option("--any-sdk", "go on with a release of the Moddable SDK that Rubble has not been tried with")
  .addHelpText(
    "after",
    '\nNeeds the Moddable SDK and ESP-IDF: see "rubble doctor".\n' +
      "\nExamples:\n  rubble flash --board cyd\n  rubble flash --board ./my-cabinet --image rubble.hex\n  rubble flash --web site",
  )
  .action(async (options) => (await import("./commands/flash")).flash(options));

program
  .command("bench")
  .description("count each frame's instructions on XS for Xtensa, in QEMU, and model its time on an ESP32")
  .argument("[recordings...]", "meter these, of up to 2 hours each, in place of the built-in scenes and the baseline")
  .option("--board <board>", `meter the panel, bus speed, controls and outputs of this board: ${BOARD_ARGUMENT}`)
  .option(...GAME_OPTION)
  .option("--json", "print the figures as JSON")
  .option("--scene <names>", "meter only these built-in scenes, such as full,edges,game-arcade")
  .option("--seeds <range>", "meter each scene once with each of these seeds, such as 7 or 101-108", range)
  .option("--slower <percent>", "make every instruction, the drivers' too, take so much longer, such as 33", (typed) =>
    numberIn(0, 1000, "number")(typed.replace("%", "")),
  )
  .option("--csv <file>", "write every frame's counts")
  .option("--plot <file>", "draw the frame times of the first whole game, or else the first scene, as SVG")
  .addOption(
    new Option(
      "--profile [frames]",
      "list the costliest functions (of the scene full, by default), in all frames or some: 120-180",
    )
      .argParser(range)
      .conflicts(["csv", "plot"]),
  )
  .addHelpText(
    "after",
    "\nWith --game or a recording, it says whether that holds 60 fps. It exits with 1 if not, or if memory runs out." +
      '\nNeeds an Xtensa compiler and QEMU: see "rubble doctor". The first run fetches and compiles XS.',
  )
  .action(async (files, options) => (await import("./commands/bench")).bench(files, options));

program
  .command("soak")
  .description("play, mash and service the cabinet on XS with a board's memory, checking it in every frame")
  .option("--hours <number>", "how much cabinet time", numberIn(0.001, LONGEST_RECORDING_HOURS, "number"), 1)
  .option("--seed <number>", "which visitors come, and which games they get", numberIn(0, 2 ** 32 - 1), 1)
  .addHelpText("after", '\nNeeds a C compiler: see "rubble doctor". The first run fetches and compiles XS.')
  .action(async (options) => (await import("./commands/soak")).soakCommand(options));

program
  .command("doctor")
  .description("say which of the SDK, ESP-IDF, a serial port and the meter's tools are missing, and what to do")
  .action(async () => (await import("./commands/doctor")).doctor());

program
  .command("replay")
  .description("run a recording through the whole firmware, and print its last frame as JSON")
  .argument("<file>", "a recording")
  .option("--board <board>", `play it on the controls and panel of this board: ${BOARD_ARGUMENT}`)
  .option(...GAME_OPTION)
  .addOption(new Option("--engine <name>", "what runs the firmware").choices(["node", "xs"]).default("node"))
  .option("--trace", "print every frame, one a line")
  .option("--png <file>", "save a picture of the panel in the last frame")
  .option("--store <file>", "a file that stands for the flash, and lasts between runs")
  .option(
    "--write-ms <ms>",
    "make the flash slow: an erase takes this long, and a write 3 ms for each 64 bytes",
    numberIn(0, 10_000),
  )
  .addHelpText("after", REPLAY_HELP)
  .action(async (file, options) => (await import("./commands/replay")).replay(file, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`rubble: ${error.message}`);
  process.exitCode = 1;
}
