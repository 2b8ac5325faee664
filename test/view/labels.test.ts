import { expect, it } from "vitest";
import { textWidth } from "../../hal/ports";
import { Nature } from "../../src/core/nature";
import { Gauge } from "../../src/kit/gauge";
import { Label } from "../../src/kit/label";
import { units } from "../../src/kit/units";
import { Look } from "../support/catalogue";
import { Colour } from "../../src/view/colours";
import { Table } from "../games/classic/table";
import { Screen } from "./screen";

function showing(...labels) {
  const table = new Table();
  const screen = new Screen(table);
  for (const label of labels) table.add(label);
  screen.draw();
  return { table, screen };
}

const labelAt = (x, y, text, style?) => new Label(units(x), units(y), text, style);

it.each([
  ["left", 0],
  ["centre", 0.5],
  ["right", 1],
])("a label can have its %s at its place", (align, part) => {
  const [{ x, y, text, font }] = showing(labelAt(512, 384, "Hello", { align, size: "large" })).screen.lines;
  expect(Math.abs(x + part * textWidth(text, font) - 160)).toBeLessThan(1);
  expect(Math.abs(y + font.height / 2 - 120)).toBeLessThan(1);
});

it("a label in a corner is moved onto the panel", () => {
  const [{ x, y, text, font }] = showing(labelAt(1020, 766, "Corner")).screen.lines;
  expect([x + textWidth(text, font), y + font.height]).toEqual([320, 240]);
});

it("a label is sent again when its text, number or colour changes, and only then", () => {
  const label = labelAt(512, 384, "Fuel ");
  const { screen } = showing(label);
  expect(screen.draw()).toEqual([]);
  const changed = (change) => (Object.assign(label, change), screen.draw(), screen.lines);
  expect(changed({ number: 0 })).toMatchObject([{ text: "Fuel 0", colour: Colour.white }]);
  expect(changed({ text: "", number: -12 })).toMatchObject([{ text: "-12" }]);
  expect(changed({ colour: "red" })).toMatchObject([{ colour: Colour.red }]);
  expect(changed({ colour: "#fF08a0" })).toMatchObject([{ colour: 0b11111_000010_10100 }]);
  expect(changed({ number: undefined })).toEqual([]);
});

it("labels come and go in any order", () => {
  const [a, b, c] = ["A", "B", "C"].map((text, n) => labelAt(200, 200 + 100 * n, text));
  const { table, screen } = showing(a, b);
  table.remove(a);
  table.add(c);
  screen.draw();
  expect(screen.lines.map((it) => it.text).sort()).toEqual(["B", "C"]);
  table.remove(b, c);
  screen.draw();
  expect(screen.lines).toEqual([]);
});

it("labels make way for the cabinet's pages, and come back", () => {
  const { screen } = showing(labelAt(512, 384, "Mine"));
  const seen = ["scores", "play", "service", "play"].map((it) => (screen.show({ screen: it }), screen.text));
  expect(seen.map((text) => text.includes("MINE"))).toEqual([false, true, false, true]);
});

it("a label hides while the cabinet's words stand on it, and steps down from a score", () => {
  const { screen } = showing(labelAt(512, 350, "Too fast"), labelAt(512, 720, "500"), labelAt(100, 30, "Mine"));
  const card = { score: 5, ships: 0, spare: 0 };
  const seen = (change) => (
    screen.show({ players: [card], ...change }),
    screen.text.match(/TOO FAST|500|MINE/g).sort()
  );
  expect(seen({ screen: "demo" })).toEqual(["MINE", "TOO FAST"]);
  expect(seen({ screen: "gameOver", ending: "result" })).toEqual(["MINE"]);
  expect(seen({ screen: "play" })).toEqual(["500", "MINE", "TOO FAST"]);
  const topOf = (text) => screen.lines.find((it) => it.text === text).y;
  const before = topOf("Mine");
  card.score = 12345;
  screen.draw();
  expect([before < 8, topOf("Mine") > topOf("12345") + screen.layer.fonts.medium.height]).toEqual([true, true]);
});

it("gauges make way for the cabinet's words, even one that comes meanwhile", () => {
  const { table, screen } = showing();
  class Fuel extends Gauge {
    static nature = new Nature([]);
  }
  const gaugeAt = (x) => table.add(new Fuel(units(x), units(700), { poses: 1, pose: () => Look.asteroid }, 1));
  const lit = () => [screen.litIn(0, 200, 60, 240) > 0, screen.litIn(260, 200, 320, 240) > 0];
  gaugeAt(80);
  screen.show({ screen: "title" });
  gaugeAt(940);
  screen.draw();
  expect(lit()).toEqual([false, false]);
  screen.show({ screen: "play" });
  expect(lit()).toEqual([true, true]);
  screen.show({ screen: "demo" });
  expect(lit()).toEqual([false, false]);
});
