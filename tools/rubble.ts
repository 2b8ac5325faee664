#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json";
import { UserError } from "./user-error";

const program = new Command("rubble").description(description).version(version).showHelpAfterError();

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`rubble: ${error.message}`);
  process.exitCode = 1;
}
