import type { Command } from "commander";

export function addTest(program: Command): void {
  program
    .command("test")
    .description("check a game of your own for mistakes, and run its tests")
    .argument("[dir]", "the game's folder", ".")
    .addHelpText("after", "\nIts tests are the files named *.test.js or *.test.ts, written for node:test.")
    .action(async (folder) => (await import("../commands/test")).testGame(folder));
}
