import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { MemoryStore, type Records } from "../memory-store";
import { LARGEST_STORE_BYTES, readStoreText, writeStoreText } from "../virtual/store-text";

const UNTOUCHED = "It is left as it is, and this run saves nothing.";

/** A store that lasts between runs. With a file that is not a store, the cabinet plays on and saves nothing. */
export class FlashFile extends MemoryStore {
  /** What went wrong with the file, for the user. */
  readonly warnings = new Set<string>();
  private condition: "sound" | "damaged" | "foreign" = "sound";

  /** Throws the system's error if the file cannot be read, or its folder is missing. */
  constructor(private readonly path: string) {
    super();
    if (existsSync(path)) this.load();
    else accessSync(dirname(path));
  }

  override keep(records: Records): void {
    if (this.condition === "foreign") throw new Error("not a store");
    try {
      if (this.condition === "damaged") this.keepCopy();
      replaceFile(this.path, writeStoreText(records));
    } catch (error) {
      this.warnings.add(`${this.path} could not be saved: ${(error as Error).message}`);
      throw error;
    }
  }

  private load(): void {
    const stats = statSync(this.path);
    const readable = stats.isDirectory() || (stats.isFile() && stats.size <= LARGEST_STORE_BYTES);
    const found = readable ? readStoreText(readFileSync(this.path, "utf8")) : undefined;
    this.records = found?.records ?? {};
    this.condition = !found ? "foreign" : found.damaged ? "damaged" : "sound";
    if (!found) this.warnings.add(`${this.path} is not a Rubble store. ${UNTOUCHED}`);
    if (found?.newer) this.warnings.add(`${this.path} was saved by a newer Rubble. ${UNTOUCHED}`);
    if (found?.damaged) this.warnings.add(`${this.path} is damaged. What can be read of it is used.`);
  }

  private keepCopy(): void {
    const copy = `${this.path}.damaged-${Date.now()}`;
    copyFileSync(this.path, copy, constants.COPYFILE_EXCL);
    this.condition = "sound";
    this.warnings.add(`The damaged store is kept as ${copy}.`);
  }
}

/** Renames a draft into place, so that Ctrl-C or a full disk leaves the last whole file. */
function replaceFile(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  // A rename would replace even a file that is marked read-only.
  if (existsSync(target)) accessSync(target, constants.W_OK);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
