#!/usr/bin/env node
import { Command } from "commander";
import { description, version } from "../package.json";
import { addBench } from "./usage/bench";
import { addBoard } from "./usage/board";
import { addDoctor } from "./usage/doctor";
import { addFlash } from "./usage/flash";
import { addNew } from "./usage/new";
import { addPlay } from "./usage/play";
import { addReplay } from "./usage/replay";
import { addSim } from "./usage/sim";
import { addSoak } from "./usage/soak";
import { addTest } from "./usage/test";
import { UserError } from "./user-error";

// Each command loads its own code when it runs, so that none waits for the others'.
const program = new Command("rubble").description(description).version(version).showHelpAfterError();
for (const add of [addPlay, addNew, addTest, addSim, addBoard, addFlash, addBench, addSoak, addDoctor, addReplay])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`rubble: ${error.message}`);
  process.exitCode = 1;
}
