import type { Command } from "commander";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("start a game of your own, which plays at once")
    .argument("<dir>", "a folder to make, which also names the game. No file in it is overwritten")
    .action(async (folder) => (await import("../commands/new")).startGame(folder));
}
