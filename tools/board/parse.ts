/** Turns a board file into a Board. Nothing here needs Node, so the installer's page runs it too. */
import type { z } from "zod";
import type { Board, BoardAudio, PanelBus } from "../../hal/board/board";
import { CHIPS } from "./chips";
import { DRIVER } from "./connections";
import { BoardError, error, type Finding, type Path, wordsOf } from "./finding";
import { FlatManifest, type FileSource } from "./flatten";
import { GPIO_ADVICE, manifestSchema, type Defines, type Manifest } from "./schema";
import { readStartUp, type ListedStep } from "./start-up";

export interface LoadedBoard {
  readonly board: Board;
  readonly startUp: readonly ListedStep[];
  /** The board file as it was written, with its includes merged in and its spelling made regular. */
  readonly manifest: Manifest;
  /** The board file, and the files that it includes. */
  readonly files: readonly string[];
  /** `file:line` of a value in the manifest. */
  placeOf(path: Path): string;
}

/** The text of each file in boards/, by its path from the package's root, such as "boards/common/dac.json". */
export type BoardFiles = Readonly<Record<string, string>>;

const MOST_FINDINGS = 20;
/** The pins that each value of the SDK's `DAC_CHANNEL` drives. */
const DAC_PINS = { 1: [26], 2: [25], 3: [25, 26] };
const SLOTS = { I2S_STD_SLOT_LEFT: "left", I2S_STD_SLOT_RIGHT: "right", I2S_STD_SLOT_BOTH: "both" } as const;

/** Reads a board file that is on no disk. It can include built-in files, as if it stood beside the built-in boards. */
export function parseBoard(file: string | Uint8Array, builtIn: BoardFiles, name = "board.json"): LoadedBoard {
  const isBuiltIn = (path: string): boolean => Object.hasOwn(builtIn, path);
  return readBoard(name, {
    root: "",
    resolve: (path, includer) => resolved(path, isBuiltIn(includer) ? includer : "boards/own/manifest.json"),
    idOf: (path) => (path === name || isBuiltIn(path) ? path : undefined),
    read(path) {
      const content = path === name ? file : builtIn[path];
      return typeof content === "string" ? new TextEncoder().encode(content) : content;
    },
  });
}

/** URL does the work of Node's `path`, which a page lacks. */
function resolved(path: string, includer: string): string {
  const encoded = path.replace(/\/+/g, "/").replace(/[%?#:]/g, encodeURIComponent);
  return decodeURIComponent(new URL(encoded, `file:///${includer}`).pathname.slice(1));
}

/** Throws a BoardError. */
export function readBoard(file: string, files: FileSource): LoadedBoard {
  const flat = new FlatManifest(file, files);
  const placeOf = (path: Path): string => flat.placeOf(path);
  const { data: manifest, error } = manifestSchema.safeParse(flat.tree, { reportInput: true });
  if (error) {
    // A misspelt key is missing too, which would only distract.
    const unknown = error.issues.filter((issue) => issue.code === "unrecognized_keys");
    const all = (unknown.length ? unknown : error.issues).flatMap(explain);
    const lines = new Set(all.map((it) => `${placeOf(it.path)}: ${wordsOf(it, "file")}`));
    throw new BoardError([...lines].slice(0, MOST_FINDINGS).join("\n"), all);
  }
  const startUp = readStartUp(manifest.defines.ili9341, (...at) => placeOf([...DRIVER, ...at]));
  return { board: boardOf(manifest), startUp, manifest, files: [...flat.merged], placeOf };
}

function explain(issue: z.core.$ZodIssue): Finding[] {
  const { path, input, message } = issue;
  if (issue.code === "unrecognized_keys")
    return message.split("\n").map((line, at) => error([...path, issue.keys[at]], line));
  const shown = typeof input === "object" ? "wrong" : (JSON.stringify(input)?.slice(0, 40) ?? "missing");
  const isEmpty = input === undefined || input === "";
  const cause = { file: `${path.join(".")} is ${shown}.`, form: isEmpty ? "fill this in." : `this is ${shown}.` };
  const form = message === GPIO_ADVICE ? "Write the number of a GPIO." : message;
  return [error(path, cause, { file: message, form: isEmpty ? "" : form })];
}

/** A board file gives its panel's and its speaker's pins under `defines`, by the SDK's names and with its defaults. */
function boardOf(manifest: Manifest): Board {
  const { board } = manifest.config;
  const { width, height, column_offset: columnOffset = 0, row_offset: rowOffset = 0 } = manifest.defines.ili9341;
  return {
    ...board,
    panel: { ...board.panel, width, height, columnOffset, rowOffset, bus: busOf(manifest.defines) },
    audio: audioOf(manifest),
  };
}

function busOf({ spi, ili9341 }: Defines): PanelBus {
  const { spi_port, hz, spi_mode: mode = 0, dc_pin: dc, cs_pin: cs, rst_pin: reset } = ili9341;
  const { mosi_pin: mosi, sck_pin: sck, miso_pin: miso } = spi;
  return { port: spi_port === "SPI2_HOST" ? 2 : 3, hz, mode, mosi, sck, miso, dc, cs, reset };
}

function audioOf({ config: { board }, defines: { audioOut } }: Manifest): BoardAudio {
  const { DAC_CHANNEL = 3, bck_pin: bck, lr_pin: lr, dataout_pin: dataOut, slot } = audioOut?.i2s ?? {};
  return {
    dacPins: board.speaker === "dac" ? DAC_PINS[DAC_CHANNEL].filter((pin) => CHIPS[board.chip].dac.includes(pin)) : [],
    ...(board.speaker === "i2s" && { bck, lr, dataOut }),
    slot: slot ? SLOTS[slot] : "right",
    volumeDivider: audioOut?.volume_divider ?? 1,
  };
}
