import { type Command, InvalidArgumentError, Option } from "commander";
import { CHOICES, listOf } from "../../src/cabinet/settings";
import { BOARD_ARGUMENT, GAME_OPTION } from "./arguments";

const REPLAY_HELP = `
A recording is text, with times in milliseconds from power-on:
  seed 7
  set tuning gentle    # any operator setting; "set pilot on" lets the demo pilot play
  500 coin down        # left right thrust fire hyperspace start1 start2 coin service slam
  560 coin up
  1500 start1 down
  1600 start1 up
  60000 end            # cuts the power
"2500 spin -600" turns a spinner, if --board has one or a line "spinner 2400" gives its counts in a turn.
It may last 72 hours and take 64 MB.

Settings:
${Object.entries(CHOICES)
  .map(([name, values]) => `  ${name.padEnd(14)}${listOf(values, " ")}`)
  .join("\n")}

A frame has: frame, mode, credits, player, score, ships, wave, hash, highScores and objects.
The xs engine needs a C compiler: see "rubble doctor". Its first run fetches and compiles XS.`;

const LONGEST_WRITE_MS = 10_000;

function parseWriteMs(text: string): number {
  if (/^\d+$/.test(text) && +text <= LONGEST_WRITE_MS) return +text;
  throw new InvalidArgumentError(`Give whole milliseconds from 0 to ${LONGEST_WRITE_MS}.`);
}

export function addReplay(program: Command): void {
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
    .option("--write-ms <ms>", "stall the firmware this long at each write to the flash, as a board does", parseWriteMs)
    .addHelpText("after", REPLAY_HELP)
    .action(async (file, options) => (await import("../commands/replay")).replay(file, options));
}
