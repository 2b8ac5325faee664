import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { homedir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pictureSize } from "../../hal/board/board";
import { STANDARD_PANEL } from "../../hal/hosts/virtual/recording/recording";
import { tenSwitches, wiringOf, type Wiring } from "../../hal/input/wiring";
import { bakeMasks } from "../bake/masks";
import { loadCheckedBoard } from "../board/load";
import { loadCheckedGames } from "../own-game/load";
import { buildFolder, DESKTOP, findSdk, mcconfig, readSources, writeCopy, type Sdk } from "../sdk";
import { openInBrowser, serve, type Server } from "../server";
import { bundle } from "../site";
import { UserError } from "../user-error";

const SKIN = "hal/hosts/simulator/skin";
/** In characters: room for the largest mask and the two largest spins. */
const LONGEST_POST = 34;
const USAGE = "Post the mask of the switches that are worked, then any spinner counts: for play, and for a list.";

export async function sim(options: { board?: string; game?: string[]; port: number; open: boolean }): Promise<void> {
  const loaded = options.board === undefined ? undefined : loadCheckedBoard(options.board);
  const wiring = loaded ? wiringOf(loaded.board) : tenSwitches();
  const size = loaded ? pictureSize(loaded.board.panel) : STANDARD_PANEL;
  const games = options.game && (await loadCheckedGames(options.game, loaded?.board.panel));
  const sdk = findSdk();
  if (DESKTOP === "lin" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new UserError("the simulator needs a desktop, and DISPLAY is not set.");

  const deck = await serveSimulatorDeck(wiring, options.port);
  try {
    const output = buildFolder(sdk, "sim");
    const port = Number(new URL(deck.url).port);
    const config = { wiring: JSON.stringify(wiring), port, file: { root: `${output}/` } };
    const skin = `import { cabinet } from "./parts/cabinet.js";\nexport default cabinet(${size.width}, ${size.height});\n`;
    const copy = writeCopy(output, {
      ...(await readSources(games)),
      "baked/masks.bin": games ? games.masks(size) : bakeMasks(size),
      [`${SKIN}/landscape.js`]: skin,
      "sim.json": JSON.stringify({ include: ["./manifest.json"], config }),
    });
    console.log(`Building with Moddable SDK ${sdk.version} in ${output}. The first time takes a minute.`);
    await mcconfig(sdk, copy, ["sim.json", "-m", "-p", DESKTOP, "-t", "build"]);

    console.log(`The controls are at ${deck.url}\nClose the simulator or press Ctrl+C to switch off.`);
    // On macOS the simulator takes the keys itself.
    if (options.open && DESKTOP !== "mac") await openInBrowser(deck.url);
    const firmware = join(output, "bin", DESKTOP, "mc/release/rubble", DESKTOP === "win" ? "mc.dll" : "mc.so");
    await runSimulator(sdk, join(copy, SKIN), firmware);
  } finally {
    deck.close();
  }
}

/** Serves a deck of controls to the browser, and passes what is pressed on it to the simulator, one line for each change. */
export async function serveSimulatorDeck(wiring: Wiring, port: number): Promise<Server> {
  const simulators = new Set<ServerResponse>();
  const entries = ["index.html", "main.ts", "page.css"].map((file) => `simulator-deck/${file}`);
  return serve(await bundle(entries, { loader: { ".html": "copy" } }), port, {
    "GET /wiring": (_, response) => response.setHeader("Content-Type", "application/json").end(JSON.stringify(wiring)),

    "GET /switches": (_, response) => {
      simulators.add(response.on("close", () => simulators.delete(response)));
      response.write("0\n");
    },

    "POST /switches": async (request, response) => {
      const short = Number(request.headers["content-length"]) <= LONGEST_POST;
      const line = short ? await text(request).catch(() => "") : "";
      if (!/^\d+( -?\d+){0,2}$/.test(line)) return response.writeHead(400).end(USAGE);
      for (const simulator of simulators) simulator.write(`${line}\n`);
      response.writeHead(204).end();
    },
  });
}

async function runSimulator(sdk: Sdk, skin: string, firmware: string): Promise<void> {
  const mcsim = join(sdk.tools, "mcsim");
  const [program, ...args] = DESKTOP === "mac" ? ["open", "-W", "-a", `${mcsim}.app`] : [mcsim];
  // mcsim copies the firmware into this folder, and quits with status 0 if a new account does not have it yet.
  if (DESKTOP === "lin") mkdirSync(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), { recursive: true });

  const child = spawn(program, [...args, skin, firmware], { stdio: "inherit" });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => child.kill());
  const [status, signal] = await once(child, "exit").catch((error: Error) => {
    throw new UserError(`cannot start the SDK's simulator: ${error.message}. Build the SDK's tools again.`);
  });
  if (!child.killed && status !== 0) throw new UserError(`the simulator stopped with ${signal ?? `status ${status}`}.`);
}
