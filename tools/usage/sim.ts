import type { Command } from "commander";
import { GAME_OPTION } from "./arguments";

export function addSim(program: Command): void {
  program
    .command("sim")
    .description("build with the Moddable SDK that MODDABLE names and open its simulator")
    .option("--board <board>", "use the panel size and the buttons of this board, by name or folder")
    .option(...GAME_OPTION)
    .option("--port <number>", "where to serve the control panel, or 0 for any free port", "19791")
    .option("--no-open", "do not open the control panel in your browser")
    .addHelpText(
      "after",
      "\nClick the simulator's buttons, or use the keyboard or a gamepad on the control panel's page." +
        '\nNeeds the Moddable SDK: see "rubble doctor". RUBBLE_BUILD_DIR moves the build out of its folder.',
    )
    .action(async (options) => (await import("../commands/sim")).sim(options));
}
