/** Checks the games each time that it is asked, on a thread of its own, so that no reload waits for the types. */
import { parentPort, workerData } from "node:worker_threads";
import { runChecks } from "./checks/checker";
import { mistakesOf } from "./mistake";

const { entries, panel } = workerData;
parentPort?.on("message", async () => parentPort?.postMessage(await mistakesOf(runChecks(entries, panel))));
