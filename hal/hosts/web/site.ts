/** What the page loads from its site. */
import type { Board } from "../../board/board";
import { fifteenSwitches } from "../../input/wiring";
import type { Wiring } from "../../ports";
import { CATALOGUE } from "../games";
import { hardwareOf } from "../virtual/recording/on-board";
import type { Hardware } from "../virtual/recording/recording";
import { fromBase64, loadData } from "./dom";
import { askForBoard } from "./try-board";

/** What tools/site.ts tells the page about the files that it was bundled with. */
export interface Bundled {
  /** A hash of them all. Each is asked for with it, so that no cache can mix two releases. */
  readonly release: string;
  /** There is a service worker. */
  readonly offline: boolean;
  readonly board?: Board;
  /** What its keys in localStorage begin with. */
  readonly storePrefix: string;
}

declare const SITE: Bundled;
const site = SITE;

/** The cabinet that this page runs. Its board, which may be on trial, is part of its `storePrefix` and its `release`. */
export interface Setup extends Bundled {
  /** It stands for no board, and has only the built-in games. */
  readonly isPlain: boolean;
  readonly hardware: Hardware & { readonly wiring: Wiring };
  readonly masks: Uint8Array;
}

/** The masks come last, so that the controls can be heard while they load. */
export async function loadSetup(): Promise<Omit<Setup, "masks"> & { masks: Promise<Uint8Array> }> {
  const trial = await askForBoard();
  const board = trial?.board ?? site.board;
  return {
    ...site,
    board,
    hardware: board ? hardwareOf(board) : { wiring: fifteenSwitches() },
    masks: trial ? Promise.resolve(trial.masks) : loadBytes("masks.js"),
    // Each board has a flash of its own.
    storePrefix: site.storePrefix + (board ? `${trial ? "trial" : "board"}.${board.name}.` : ""),
    isPlain: !board && CATALOGUE.ownGames.length === 0,
    release: site.release + (trial ? JSON.stringify(board) : ""),
  };
}

/** Rejects with a sentence that names the file. */
export async function loadBytes(name: "masks.js" | "sounds.js"): Promise<Uint8Array<ArrayBuffer>> {
  return fromBase64(await loadData<string>(name, site.release));
}

/** Has the browser keep a copy of a static host's page, where it can: that takes https, or loopback. */
export async function keepOffline(onNewRelease: () => void): Promise<void> {
  const { offline, release } = site;
  const workers = navigator.serviceWorker;
  if (!workers || location.protocol === "file:") return;
  if (!offline) {
    // A static copy that was once served at this address would come back whenever `rubble play` is not running.
    await (await workers.getRegistration())?.unregister();
    return;
  }
  workers.onmessage = ({ data }) => data !== release && onNewRelease();
  const registration = await workers.register("worker.js").catch(() => {
    throw new Error("worker.js did not load, so the page will not work offline.");
  });
  // An update fails whenever the host cannot be reached, and the copy is there for that.
  const update = (): void => void (document.hidden || registration.update().catch(() => {}));
  addEventListener("visibilitychange", update);
  addEventListener("online", update);
}
