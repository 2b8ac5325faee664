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
import { unseal } from "../../../src/cabinet/storage/envelope";
import { Records, StoreTrouble } from "../../../src/cabinet/storage/records";
import { Flash, FLASH_RECORD } from "../virtual/recording/flash";

const MARK = "rubble-flash ";
/** Many times what the cabinet writes. */
const LARGEST_BYTES = 2 ** 20;
const UNTOUCHED = "It is left as it is, and this run saves nothing.";

/**
 * A store that lasts between runs. Each record has a line of its own, so that damage to one spares the other, as it
 * would in flash. A file that is not a store acts as flash that has failed: the cabinet plays on and saves nothing.
 */
export class FlashFile extends Flash {
  /** What went wrong with the file, for the user. */
  readonly warnings = new Set<string>();
  private condition: "sound" | "damaged" | "foreign" = "sound";
  private readonly path: string;

  /** Throws the system's error if the file cannot be read, or its folder is missing. */
  constructor(path: string) {
    super();
    this.path = path;
    if (existsSync(path)) this.load();
    else accessSync(dirname(path));
  }

  override write(key: string, bytes: ArrayBuffer): void {
    if (this.condition === "foreign") throw new Error("not a store");
    try {
      if (this.condition === "damaged") this.keepCopy();
      super.write(key, bytes);
      const lines = Object.entries(this.records).map(([key, hex]) => `${MARK}${key} ${hex}\n`);
      replaceFile(this.path, lines.join(""));
    } catch (error) {
      this.warnings.add(`${this.path} could not be saved: ${(error as Error).message}`);
      throw error;
    }
  }

  private load(): void {
    const stats = statSync(this.path);
    const readable = stats.isDirectory() || (stats.isFile() && stats.size <= LARGEST_BYTES);
    const text = readable ? readFileSync(this.path, "utf8").trim() : undefined;
    if (text === "") return;
    if (!text?.includes(MARK)) {
      this.condition = "foreign";
      this.warnings.add(`${this.path} is not a Rubble store. ${UNTOUCHED}`);
      return;
    }
    // Cut at the marks and not at the ends of lines, so that a damaged newline spoils one record only.
    for (const piece of text.split(MARK).filter(Boolean)) {
      const record = FLASH_RECORD.exec(piece.split("\n")[0].trimEnd());
      if (record) this.records[record[1]] = record[2];
      if (record?.[0] !== piece.trimEnd() || !this.isWhole(record[1])) this.condition = "damaged";
    }
    if (new Records(this).trouble === StoreTrouble.newer) {
      this.warnings.add(`${this.path} was saved by a newer Rubble. ${UNTOUCHED}`);
    }
    if (this.condition === "damaged") this.warnings.add(`${this.path} is damaged. What can be read of it is used.`);
  }

  private isWhole(key: string): boolean {
    const bytes = this.read(key);
    return bytes !== undefined && unseal(bytes) !== undefined;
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
