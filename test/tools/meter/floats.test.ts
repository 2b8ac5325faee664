import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseRecording } from "../../../hal/hosts/virtual/recording/text";
import { DEFAULT_BOARD, loadBoard } from "../../../tools/board/load";
import { imageOf } from "../../../tools/meter/image";
import { floatUsers, measure } from "../../../tools/meter/measure";
import { lacks, SLOW } from "./tools";

/** Has each frame take a square root, in a closure. */
const spoiler = {
  name: "spoiler",
  setup: (build) =>
    build.onLoad({ filter: /src.firmware\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(/^ {2}frame\(.*\{$/m, "$& (() => Math.sqrt(2))();"),
      loader: "ts",
    })),
};

test.skipIf(lacks("xtensa"))("soft float in a frame is put down to its function and file", SLOW, async () => {
  const image = { ...imageOf(loadBoard(DEFAULT_BOARD)), plugins: [spoiler] };
  const users = await floatUsers(image, [
    await measure(image, { name: "title", recording: parseRecording("500 end") }),
  ]);
  expect(users).toMatchObject([{ name: "Firmware.frame", file: "src/firmware.ts" }]);
});
