import { describe, test, vi } from "vitest";
import { Connection } from "../../../tools/installer/connection";
import { Flasher } from "../../../tools/installer/flash";
import { runCabinetOn } from "./live-cabinet";
import { MockBoard } from "./mock-board";

const PARTS = [0x10000, 0x230000].map((address) => ({
  name: "part",
  address,
  bytes: Buffer.from(`at ${address};`.repeat(40)),
}));

async function install(board: MockBoard, onStatus = (_words: string) => {}) {
  const flasher = new Flasher(board.port, { status: onStatus, log() {} });
  await flasher.run(() => flasher.write(PARTS));
  return flasher;
}

const isWritten = ({ flash }: MockBoard) =>
  PARTS.every(({ address, bytes }) => bytes.equals(flash.subarray(address, address + bytes.length)));

// They spend their time in the library's waits.
describe.concurrent("a board", () => {
  test.for([{}, { isUsbser: true }, { fastest: 115200 }, { fastestOpen: 115200 }, { isS3: true }])(
    "that is %j is written, and then starts",
    async (quirks, { expect }) => {
      const board = new MockBoard(quirks);
      await install(board);
      expect([isWritten(board), board.running, board.isOpen]).toEqual([true, "app", false]);
      expect(board.writes.at(-1).baud).toBe(quirks.fastest ?? quirks.fastestOpen ?? 460800);
    },
  );

  test.for([
    [{ hasOneCore: true }, /only one core.*Nothing was written/, 0],
    [{ isBusy: true }, /The port would not open/, 0],
    [{ pulledAt: 0x230000 }, /The cable came out.*may not start/, 2],
    [{ fastest: 0 }, /shorter cable.*may not start/, 2],
  ])("that is %j gets its cure, and trying again works", async ([quirks, words, writes], { expect }) => {
    const board = new MockBoard(quirks);
    await expect(install(board)).rejects.toThrow(words);
    expect([board.writes.length, board.isOpen]).toEqual([writes, false]);
    await install(Object.assign(board, { quirks: {}, isPlugged: true }));
    expect(isWritten(board)).toBe(true);
  });

  test("on a cable with no control lines is written once its buttons are pressed, and then connects", async ({
    expect,
  }) => {
    const board = new MockBoard({ hasNoLines: true });
    runCabinetOn(board);
    const flasher = await install(board, (words) => words.includes("BOOT") && (board.running = "loader"));
    expect([isWritten(board), flasher.needsButtons]).toEqual([true, true]);
    board.running = "app";
    const connection = await Connection.open(board.port, () => {});
    await vi.waitUntil(() => connection.isLive, 10_000);
    await connection.close();
  });

  test("on the S3's own USB port has both watchdogs stopped", async ({ expect }) => {
    const board = Object.assign(new MockBoard({ isS3: true, isOwnUsb: true }), { running: "loader", signal() {} });
    await install(board);
    const [rtc, swd] = [0x600080b0, 0x600080b8];
    expect(board.registers.slice(0, 6)).toEqual([
      [rtc, 0x50d83aa1],
      [0x60008098, 0],
      [rtc, 0],
      [swd, 0x8f1d312a],
      [0x600080b4, 2 ** 31],
      [swd, 0],
    ]);
  });

  test("that takes 4 s over its first start is not restarted", async ({ expect }) => {
    const board = new MockBoard();
    board.onStart = vi.fn();
    const connection = await Connection.open(board.port, () => {});
    await vi.waitUntil(() => connection.silentSeconds >= 4, 20_000);
    runCabinetOn(board);
    await vi.waitUntil(() => connection.isLive, 10_000);
    await connection.close();
    expect(board.onStart).not.toHaveBeenCalled();
  });

  test("that the port's opening leaves in its loader is restarted, on Windows too", async ({ expect }) => {
    const board = new MockBoard({ opensIntoLoader: true, isUsbser: true });
    board.app = () => [...Buffer.from("Rubble: pack short: the board pack is cut short.\r\n")];
    const connection = await Connection.open(board.port, () => {});
    expect(await vi.waitUntil(() => connection.complaint, 20_000)).toBe("the board pack is cut short.");
    expect(connection.silentSeconds).toBeLessThan(5);
    await connection.close();
  });
});
