import type { Command } from "commander";
import { BOARD_ARGUMENT, GAME_OPTION } from "./arguments";

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("serve the virtual cabinet on loopback and open it in your browser")
    .option("--board <board>", `show this board's panel, controls and lights: ${BOARD_ARGUMENT}`)
    .option(...GAME_OPTION)
    .option("--port <number>", "where to listen, or 0 for any free port; each port keeps its own scores", "19790")
    .option("--no-open", "only print the address")
    .addHelpText(
      "after",
      "\nOn the page, press C for a coin and 1 to start. It shows the other keys.\nWith --game, the page reloads at each save, and shows any mistakes.",
    )
    .action(async (options) => (await import("../commands/play")).play(options));
}
