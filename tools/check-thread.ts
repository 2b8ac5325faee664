/** Checks a game each time that it is asked, on a thread of its own, so that no reload waits for the types. */
import { parentPort, workerData } from "node:worker_threads";
import { Checker } from "./own-game/checks/checker";
import { mistakesOf } from "./own-game/mistake";

const checker = new Checker(workerData as string);
parentPort?.on("message", async () => parentPort?.postMessage(await mistakesOf(checker.check())));
