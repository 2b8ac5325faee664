import type { Board } from "../../board/board";
import type { Hardware } from "../virtual/recording/recording";

export type DataFile = "masks.bin" | "sounds.bin";

/** What tools/site.ts tells the page about the files that it was bundled with. */
export interface Site {
  /** A hash of them all. Each is asked for with it, so that no cache can mix two releases. */
  readonly release: string;
  /** There is a service worker. */
  readonly offline: boolean;
  /** The board that it stands for, and what a recording must say of that. The plain cabinet has neither. */
  readonly board?: Board;
  readonly hardware?: Hardware;
  /** What its keys in localStorage begin with. */
  readonly storePrefix: string;
  readonly bytes: Readonly<Record<DataFile, number>>;
}

declare const SITE: Site;
export const site = SITE;

/** Rejects with a sentence that names the file. Some hosts answer for a missing file with a page, hence the size. */
export async function fetchData(name: DataFile): Promise<ArrayBuffer> {
  const fail = (cause: string): never => {
    throw new Error(`${name} did not load: ${cause}.`);
  };
  const response = await fetch(`${name}?${site.release}`).catch(() => fail("the server did not answer"));
  if (!response.ok) fail(`the server answered ${response.status}`);
  const bytes = await response.arrayBuffer().catch(() => fail("the connection broke"));
  if (bytes.byteLength !== site.bytes[name]) fail(`it has ${bytes.byteLength} bytes, not ${site.bytes[name]}`);
  return bytes;
}

/** Has the browser keep a copy of a static host's page, where it can: that takes https, or loopback. */
export async function keepOffline(onNewRelease: () => void): Promise<void> {
  const { offline, release } = site;
  const workers = navigator.serviceWorker;
  if (!workers) return;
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
