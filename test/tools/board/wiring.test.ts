import { expect, it } from "vitest";
import { boardNames, loadBoard } from "../../../tools/board/load";
import { parseBoard } from "../../../tools/board/parse";
import { wiringSvg } from "../../../tools/board/wiring";
import { withFiveButtons } from "../../../tools/installer/buttons";
import { packagePath } from "../../../tools/paths";
import { changed, rubble } from "../../support/boards";

const wordsOf = (board: string) => [...wiringSvg(loadBoard(board)).matchAll(/>([^<]*)<\/text>/g)].map((it) => it[1]);

it.each(boardNames())("the manual's diagram of %s is current (npx vitest run wiring -u redraws it)", async (name) => {
  await expect(wiringSvg(loadBoard(name))).toMatchFileSnapshot(packagePath("docs", "wiring", `${name}.svg`));
});

it("so is its diagram of a Cheap Yellow Display as the installer offers it", async () => {
  const offered = parseBoard(JSON.stringify(withFiveButtons(loadBoard("cyd").manifest)), {});
  await expect(wiringSvg(offered)).toMatchFileSnapshot(packagePath("docs/wiring/cyd-five-buttons.svg"));
});

it("the drawing and the table follow the manifest", () => {
  const words = wordsOf(changed("devkit-ili9341", { switches: { fire: { pin: 35, pull: "external" } } }));
  expect(words.filter((it) => it === "GPIO 35")).toHaveLength(2);
  expect(words[words.lastIndexOf("GPIO 35") + 1]).toBe("fire");
  expect(words).toContain("10 kΩ to 3V3");
  expect(words).not.toContain("GPIO 4");
});

it("the expander's address is spelt out as wires", () => {
  expect(wordsOf(changed("cyd", { expander: { address: 0x23 } })).join(" ")).toContain(
    "A0 to 3V3, A1 to 3V3, A2 to GND",
  );
});

it("a ready-made board's wires name their connector, and a coin input has its warning", () => {
  const words = wordsOf("cyd").join("|");
  for (const pin of ["3V3", "GND", "GPIO 27", "GPIO 22"]) expect(words).toContain(`|${pin}|CN1|`);
  expect(words).toContain("|CN1|GND||GPIO 22|SDA|GPIO 27|SCL|3V3|");
  expect(words).toContain("|coin|dry contact or optocoupler|");
  expect(words).toContain("10 switches");
});

it("a load has its transistor, a counter its diode too, and a marquee its current", () => {
  const words = wordsOf("bartop-spinner");
  expect(words.filter((it) => it === "2N2222")).toHaveLength(3);
  expect(words.filter((it) => it.startsWith("1N4007"))).toHaveLength(1);
  const bright = wordsOf(changed("bartop-spinner", { marquee: { pixels: 50, brightness: 50 } }));
  expect(bright.join(" ")).toMatch(/up to 1500 mA.*supply of its own/);
});

it("names reach the drawing as text", () => {
  const name = "<b>R&D</b>";
  const switches = { [name]: { pin: 4, controls: ["coin"] } };
  const svg = wiringSvg(loadBoard(changed("m5stack", { name, description: name, notes: [name], switches })));
  expect(svg).toContain("&lt;b&gt;R&amp;D&lt;/b&gt;");
  expect(svg).not.toMatch(/<\/?b>|&(?!lt;|gt;|amp;)/);
});

it("standard output is the SVG alone, even with a warning, and is empty for a board with an error", () => {
  expect(rubble(["board", "wiring", "galagino"])).toMatchObject({
    status: 0,
    stdout: wiringSvg(loadBoard("galagino")),
    stderr: expect.stringContaining("warning"),
  });
  const faulty = changed("galagino", { switches: { left: { pin: 6 } } });
  expect(rubble(["board", "wiring", faulty])).toMatchObject({ status: 1, stdout: "" });
});
