import type { Command } from "commander";

export function addSoak(program: Command): void {
  program
    .command("soak")
    .description("play, mash and service the cabinet on XS with a board's memory, checking it in every frame")
    .option("--hours <number>", "how much cabinet time", "1")
    .option("--seed <number>", "which visitors come, and which games they get", "1")
    .action(async (options) => (await import("../commands/soak")).soakCommand(options));
}
