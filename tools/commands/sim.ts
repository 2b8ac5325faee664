import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pictureSize, type Size } from "../../hal/board/board";
import { STANDARD_PANEL } from "../../hal/hosts/virtual/recording/recording";
import { tenSwitches, wiringOf } from "../../hal/input/wiring";
import { bakeMasks } from "../bake/masks";
import { loadCheckedBoard } from "../board/load";
import { loadCheckedGames } from "../own-game/load";
import { serveSimulatorDeck } from "../simulator-deck";
import { DESKTOP, findSdk, Workspace } from "../sdk";
import { openInBrowser } from "../server";
import { UserError } from "../user-error";

/** In the build's copy: the masks for the panel, and a skin of its size. */
const PANEL_FILES = "panel";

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
    const workspace = new Workspace(sdk, "sim");
    workspace.writeFile(`${PANEL_FILES}/masks.bin`, games ? games.masks(size) : bakeMasks(size));
    workspace.writeFile(`${PANEL_FILES}/skin.js`, skinFor(size));
    // Of two values for one variable, mcconfig keeps that of the manifest that is included later.
    workspace.writeFile(`${PANEL_FILES}/manifest.json`, JSON.stringify({ build: { PANEL_FILES: "./" } }));
    const include = ["./manifest.json", `./${PANEL_FILES}/manifest.json`];
    const port = Number(new URL(deck.url).port);
    const config = { wiring: JSON.stringify(wiring), port, file: { root: `${workspace.output}/` } };
    workspace.writeFile("sim.json", JSON.stringify({ include, config }));
    if (games) {
      workspace.writeFile("hal/hosts/games.js", await games.module());
      workspace.writeFile("baked/sounds.bin", games.sounds);
    }
    console.log(`Building with Moddable SDK ${sdk.version} in ${workspace.output}. The first time takes a minute.`);
    await workspace.mcconfig(["sim.json", "-m", "-p", DESKTOP, "-t", "build"]);

    console.log(`The controls are at ${deck.url}\nClose the simulator or press Ctrl+C to switch off.`);
    // On macOS the simulator takes the keys itself.
    if (options.open && DESKTOP !== "mac") await openInBrowser(deck.url);
    await runSimulator(workspace);
  } finally {
    deck.close();
  }
}

function skinFor({ width, height }: Size): string {
  const parts = "../hal/hosts/simulator/skin/parts/cabinet.js";
  return `import { cabinet } from "${parts}";\nexport default cabinet(${width}, ${height});\n`;
}

async function runSimulator(workspace: Workspace): Promise<void> {
  const mcsim = join(workspace.sdk.tools, "mcsim");
  const skin = join(workspace.root, PANEL_FILES);
  const firmware = join(workspace.folder("bin", `${DESKTOP}/mc/release`), DESKTOP === "win" ? "mc.dll" : "mc.so");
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
