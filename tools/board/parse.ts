/** Turns a board file into a Board. Nothing here needs Node, so the installer's page runs it too. */
import type { z } from "zod";
import type { Board, PanelBus } from "../../hal/board/board";
import { CHIPS } from "./chips";
import { BoardError, DRIVER, error, type Finding, type Path, setAt, type Tree, valueAt } from "./finding";
import { type FileSource, flatten } from "./flatten";
import { type BoardSection, manifestSchema, type Manifest, type ReadyMade } from "./schema";
import { readStartUp, type ListedStep } from "./start-up";

export interface LoadedBoard {
  readonly board: Board;
  /** It is kept out of the Board, which goes into the chip's RAM. */
  readonly readyMade?: ReadyMade;
  /** What a draft has empty or wrong, and was read with a stand-in for. */
  readonly gaps: readonly Gap[];
  readonly startUp: readonly ListedStep[];
  /** The board file as it was written, with its includes merged in and its spelling made regular. */
  readonly manifest: Manifest;
  /** The board file, and the files that it includes. */
  readonly files: readonly string[];
  /** `file:line` of a value in the manifest. */
  placeOf(path: Path): string;
}

export interface Gap extends Finding {
  readonly typed: unknown;
}

/** The text of each file in boards/, by its path from the package's root, such as "boards/common/dac.json". */
export type BoardFiles = Readonly<Record<string, string>>;

const MOST_FINDINGS = 20;
/** The pins that each value of the SDK's `DAC_CHANNEL` drives. */
export const DAC_PINS = { 1: [26], 2: [25], 3: [25, 26] };
export const SLOTS = { I2S_STD_SLOT_LEFT: "left", I2S_STD_SLOT_RIGHT: "right", I2S_STD_SLOT_BOTH: "both" } as const;

/** Reads a draft that is on no disk. It can include built-in files, as if it stood beside the built-in boards. */
export function parseBoard(file: string | Uint8Array, builtIn: BoardFiles, name = "board.json"): LoadedBoard {
  const isBuiltIn = (path: string): boolean => Object.hasOwn(builtIn, path);
  const files: FileSource = {
    root: "",
    resolve: (path, includer) => resolved(path, isBuiltIn(includer) ? includer : "boards/own/manifest.json"),
    idOf: (path) => (path === name || isBuiltIn(path) ? path : undefined),
    read(path) {
      const content = path === name ? file : builtIn[path];
      return typeof content === "string" ? new TextEncoder().encode(content) : content;
    },
  };
  return readBoard(name, files, true);
}

/** URL does the work of Node's `path`, which a page lacks. */
function resolved(path: string, includer: string): string {
  const encoded = path.replace(/\/+/g, "/").replace(/[%?#:]/g, encodeURIComponent);
  return decodeURIComponent(new URL(encoded, `file:///${includer}`).pathname.slice(1));
}

/** Throws a BoardError. A draft may have gaps, as a form has while it is being filled in. */
export function readBoard(file: string, files: FileSource, isDraft = false): LoadedBoard {
  const { tree, merged, placeOf } = flatten(file, files);
  const gaps = isDraft ? fillGaps(tree) : [];
  const { data: manifest, error } = manifestSchema.safeParse(tree, { reportInput: true });
  if (error) {
    // A misspelt key is missing too, which would only distract.
    const unknown = error.issues.filter((issue) => issue.code === "unrecognized_keys");
    const all = (unknown.length ? unknown : error.issues).flatMap(explain);
    const lines = new Set(all.map((it) => `${placeOf(it.path)}: ${it.cause}`));
    throw new BoardError([...lines].slice(0, MOST_FINDINGS).join("\n"), all);
  }
  const startUp = readStartUp(manifest.defines.ili9341, (...at) => placeOf([...DRIVER, ...at]));
  const { readyMade, ...board } = manifest.config.board;
  return { board: boardOf(board, manifest.defines), readyMade, gaps, startUp, manifest, files: [...merged], placeOf };
}

/** It goes round again, since a section as a whole is checked only once its own values are right. */
function fillGaps(tree: Tree): Gap[] {
  const issues = manifestSchema.safeParse(tree).error?.issues ?? [];
  const gaps = issues.flatMap((issue) => {
    if (issue.code !== "custom" || !issue.params) return [];
    const typed = valueAt(tree, issue.path);
    setAt(tree, issue.path, issue.params.standIn);
    return { ...error(issue.path, (typed ?? "") === "" ? "Fill this in." : issue.message), typed };
  });
  return gaps.length ? [...gaps, ...fillGaps(tree)] : [];
}

function explain(issue: z.core.$ZodIssue): Finding[] {
  const { path, input, message } = issue;
  if (issue.code === "unrecognized_keys")
    return message.split("\n").map((line, at) => error([...path, issue.keys[at]], line));
  const shown = typeof input === "object" ? "wrong" : (JSON.stringify(input)?.slice(0, 40) ?? "missing");
  const quotes = typeof input === "string" && /^\d+$/.test(input) ? " A number takes no quotes." : "";
  return [error(path, `${path.join(".")} is ${shown}. ${message}${quotes}`)];
}

/** A board file gives its panel's and its speaker's pins under `defines`, by the SDK's names and with its defaults. */
function boardOf(board: Omit<BoardSection, "readyMade">, { spi, ili9341, audioOut }: Manifest["defines"]): Board {
  const { width, height, column_offset: columnOffset = 0, row_offset: rowOffset = 0 } = ili9341;
  const { spi_port, hz, spi_mode: mode = 0, dc_pin: dc, cs_pin: cs, rst_pin: reset } = ili9341;
  const { mosi_pin: mosi, sck_pin: sck, miso_pin: miso } = spi;
  const bus: PanelBus = { port: spi_port === "SPI2_HOST" ? 2 : 3, hz, mode, mosi, sck, miso, dc, cs, reset };

  const { DAC_CHANNEL = 3, bck_pin: bck, lr_pin: lr, dataout_pin: dataOut, slot } = audioOut?.i2s ?? {};
  const audio = {
    dacPins: board.speaker === "dac" ? DAC_PINS[DAC_CHANNEL].filter((pin) => CHIPS[board.chip].dac.includes(pin)) : [],
    ...(board.speaker === "i2s" && { bck, lr, dataOut }),
    slot: slot ? SLOTS[slot] : "right",
    volumeDivider: audioOut?.volume_divider ?? 1,
  };
  return { ...board, panel: { ...board.panel, width, height, columnOffset, rowOffset, bus }, audio };
}
