import fs from "node:fs";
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
    if (fs.existsSync(path)) this.load();
    else fs.accessSync(dirname(path));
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
    const stats = fs.statSync(this.path);
    const readable = stats.isDirectory() || (stats.isFile() && stats.size <= LARGEST_STORE_BYTES);
    const found = readable ? readStoreText(fs.readFileSync(this.path, "utf8")) : undefined;
    this.records = found?.records ?? {};
    this.condition = !found ? "foreign" : found.damaged ? "damaged" : "sound";
    if (!found) this.warnings.add(`${this.path} is not a Rubble store. ${UNTOUCHED}`);
    if (found?.newer) this.warnings.add(`${this.path} was saved by a newer Rubble. ${UNTOUCHED}`);
    if (found?.damaged) this.warnings.add(`${this.path} is damaged. What can be read of it is used.`);
  }

  private keepCopy(): void {
    const copy = `${this.path}.damaged-${Date.now()}`;
    fs.copyFileSync(this.path, copy, fs.constants.COPYFILE_EXCL);
    this.condition = "sound";
    this.warnings.add(`The damaged store is kept as ${copy}.`);
  }
}

/** Renames a draft into place, so that Ctrl-C or a full disk leaves the last whole file. */
function replaceFile(path: string, text: string): void {
  const target = fs.existsSync(path) ? fs.realpathSync(path) : path;
  // A rename would replace even a file that is marked read-only.
  if (fs.existsSync(target)) fs.accessSync(target, fs.constants.W_OK);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, text);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
