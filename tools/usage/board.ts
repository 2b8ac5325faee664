import type { Command } from "commander";
import { BOARD_ARGUMENT } from "./arguments";

export function addBoard(program: Command): void {
  const board = program.command("board").description("list the boards, check one's pins or draw its wiring");
  board
    .command("list")
    .description("list the built-in boards")
    .action(async () => (await import("../commands/board")).list());
  board
    .command("check")
    .description("name each pin that will not work, and the cure; exits with 1 if there is an error")
    .argument("<board>", BOARD_ARGUMENT)
    .action(async (name) => (await import("../commands/board")).check(name));
  board
    .command("wiring")
    .description("print a board's wiring diagram and pin table as SVG")
    .argument("<board>", BOARD_ARGUMENT)
    .addHelpText("after", "\nExample:\n  rubble board wiring devkit-ili9341 > wiring.svg")
    .action(async (name) => (await import("../commands/board")).wiring(name));
}
