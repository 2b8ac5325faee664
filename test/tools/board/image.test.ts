import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { DRIVERS } from "../../../hal/hosts/esp32/drivers/needs";
import { bakeForPanel } from "../../../tools/bake/for-panel";
import { imageManifest } from "../../../tools/board/image";
import { boardNames, loadBoard } from "../../../tools/board/load";
import { packagePath } from "../../../tools/paths";

const { platforms } = JSON.parse(readFileSync(packagePath("baked/boards.json"), "utf8"));
const resolved = (path: string) => path.replace("$(RUBBLE)", packagePath());
const driversIn = ({ include }) => include.map((path) => path.split("/").at(-2)).sort();

it.each([
  ["esp32s3-devkit", ["backlight", "latch"]],
  ["cyd", ["backlight", "dac", "i2c", "mcp"]],
  ["bartop-spinner", ["backlight", "dac", "latch", "marquee", "spinner"]],
])("the image of %s holds the drivers %j and no others", (name, drivers) => {
  expect(driversIn(imageManifest(loadBoard(name)))).toEqual(drivers);
});

describe("plain mcconfig", () => {
  it.each(boardNames())("gives %s the drivers and the offsets that rubble flash does", (name) => {
    const flashed = imageManifest(loadBoard(name));
    expect(flashed).toMatchObject({ include: platforms[`esp32/${name}`].include });
    expect(flashed.config).toMatchObject(platforms[`esp32/${name}`].config);
  });

  it.each(["galagino", "t-display", "cyd-35"])("gives %s the masks of its own panel", (name) => {
    const masks = readFileSync(resolved(`${platforms[`esp32/${name}`].build.PANEL_FILES}/masks.bin`));
    expect(masks.equals(bakeForPanel(loadBoard(name).board.panel)["masks.bin"])).toBe(true);
  });

  it("gives a board that it does not know every driver", () => {
    expect(driversIn(platforms["..."])).toEqual(DRIVERS.toSorted());
    expect(platforms["..."].include.map(resolved).filter((file) => !existsSync(file))).toEqual([]);
  });
});
