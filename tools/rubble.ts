#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json";
import { UserError } from "./user-error";

const program = new Command("rubble").description(description).version(version).showHelpAfterError();

program
  .command("play")
  .description("serve the virtual cabinet on loopback and open it in your browser")
  .option("--port <number>", "where to listen, or 0 for any free port; each port keeps its own scores", "19790")
  .option("--no-open", "only print the address")
  .action(async (options) => (await import("./commands/play")).play(options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`rubble: ${error.message}`);
  process.exitCode = 1;
}
