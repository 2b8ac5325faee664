/** Reads the wiring that is on a chip, from its board pack, back into a board file. */
import type { Board } from "../../hal/board/board";
import { CHECKED_FROM, Header, HEADER_BYTES, PACK_FORMAT, PACK_MARK, WAIT } from "../../hal/board/pack";
import { crc16, PACK_PARTITION, packOf } from "../bake/pack";
import { DAC_PINS, type LoadedBoard, SLOTS } from "../board/parse";
import { hex } from "../board/start-up";
import type { Boards } from "./boards";
import type { Flasher } from "./flash";

/** More than the largest board and start-up list take. */
const MOST_BYTES = 0x8000;

/** Gives undefined for a chip with no pack, and "unreadable" for one that is damaged or from a later release. */
export async function readInstalled(
  flash: Pick<Flasher, "read">,
  boards: Boards,
): Promise<LoadedBoard | "unreadable" | undefined> {
  const header = new Uint32Array((await flash.read(PACK_PARTITION.address, HEADER_BYTES)).slice().buffer);
  if (header[Header.mark] !== PACK_MARK) return undefined;
  const [packBytes, boardBytes] = [header[Header.packBytes], header[Header.boardBytes]];
  const length = boardBytes + header[Header.startUpBytes];
  const isInBounds = length <= MOST_BYTES && HEADER_BYTES + length <= packBytes && packBytes <= PACK_PARTITION.bytes;
  if (header[Header.format] !== PACK_FORMAT || !isInBounds) return "unreadable";
  const bytes = await flash.read(PACK_PARTITION.address + HEADER_BYTES, length);
  let loaded: LoadedBoard;
  try {
    const board: Board = JSON.parse(new TextDecoder().decode(bytes.subarray(0, boardBytes)));
    loaded = boards.parse(JSON.stringify(fileOf(board, [...bytes.subarray(boardBytes)])));
  } catch {
    return "unreadable";
  }
  if (loaded.gaps.length) return "unreadable";
  // The checksum covers the masks, which take seconds to read. Wiring that is already the chosen one needs no proof.
  if (isSameWiring(loaded, boards.safe)) return loaded;
  const checked = await flash.read(PACK_PARTITION.address + CHECKED_FROM, packBytes - CHECKED_FROM);
  return crc16(checked) === header[Header.checksum] ? loaded : "unreadable";
}

/** Whether two boards make the same pack. No wire depends on the module or on the order of the switches. */
export function isSameWiring(one: LoadedBoard, other: LoadedBoard | undefined): boolean {
  const packed = ({ board, startUp }: LoadedBoard): string => {
    const switches = Object.fromEntries(Object.entries(board.switches).sort(([a], [b]) => a.localeCompare(b)));
    return packOf({ board: { ...board, switches, module: undefined }, startUp }, 0, new Uint8Array()).join();
  };
  return other !== undefined && packed(one) === packed(other);
}

/** Undoes `boardOf`, in tools/board/parse.ts. */
function fileOf({ panel: wholePanel, audio, ...board }: Board, startUp: number[]): object {
  const { width, height, columnOffset, rowOffset, bus, ...panel } = wholePanel;
  const channel = Object.entries(DAC_PINS).find(([, pins]) => `${pins}` === `${audio.dacPins}`)?.[0];
  const slot = Object.entries(SLOTS).find(([, it]) => it === audio.slot)?.[0];
  const i2s =
    board.speaker === "dac"
      ? { DAC: 1, DAC_CHANNEL: Number(channel), slot }
      : { bck_pin: audio.bck, lr_pin: audio.lr, dataout_pin: audio.dataOut, slot };
  return {
    build: { ESP32_SUBCLASS: board.chip },
    config: { board: { ...board, panel } },
    defines: {
      spi: { mosi_pin: bus.mosi, sck_pin: bus.sck, miso_pin: bus.miso },
      ili9341: {
        width,
        height,
        column_offset: columnOffset,
        row_offset: rowOffset,
        hz: bus.hz,
        spi_port: `SPI${bus.port}_HOST`,
        spi_mode: bus.mode,
        cs_pin: bus.cs,
        dc_pin: bus.dc,
        rst_pin: bus.reset,
        registers: linesOf(startUp),
      },
      audioOut: board.speaker && { volume_divider: audio.volumeDivider, i2s },
    },
  };
}

/** A start-up list, with a line for each step unless that makes more than the 64 lines that a file may have. */
function linesOf(bytes: number[]): string[] {
  const steps = [];
  while (bytes.length) {
    const [first, count] = bytes.splice(0, 2);
    // Commands 0x00 and 0xFF are written after an escape.
    const command = first === 0 || first === 0xff ? `0x00, ${hex(first)}` : hex(first);
    steps.push(
      count === WAIT ? `kDelayMS, ${first},` : `${[command, count, ...bytes.splice(0, count).map(hex)].join(", ")},`,
    );
  }
  return [...(steps.length < 64 ? steps : [steps.join(" ")]), "kDelayMS, 0,"];
}
