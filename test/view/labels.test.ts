import { expect, it } from "vitest";
import { textWidth } from "../../hal/ports";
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

it("so do gauges, even one that comes meanwhile", () => {
  const { table, screen } = showing();
  const gaugeAt = (x) => table.add(new Gauge(units(x), units(700), { poses: 1, pose: () => Look.asteroid }, 1));
  const lit = () => [screen.litIn(0, 200, 60, 240) > 0, screen.litIn(260, 200, 320, 240) > 0];
  gaugeAt(80);
  screen.show({ screen: "ready" });
  gaugeAt(940);
  screen.draw();
  expect(lit()).toEqual([false, false]);
  screen.show({ screen: "play" });
  expect(lit()).toEqual([true, true]);
});
