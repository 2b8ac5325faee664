/** Checks the games each time that it is asked, on a thread of its own, so that no reload waits for the types. */
import { parentPort, workerData } from "node:worker_threads";
import { Checker } from "./checks/checker";
import { mistakesOf } from "./mistake";

const checker = new Checker(workerData.entries, workerData.panel);
parentPort?.on("message", async () => parentPort?.postMessage(await mistakesOf(checker.check())));
