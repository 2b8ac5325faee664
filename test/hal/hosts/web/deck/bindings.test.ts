import { expect, test, vi } from "vitest";
import { Bindings } from "../../../../../hal/hosts/web/deck/bindings";
import { KEYBOARD } from "../../../../../hal/hosts/web/deck/keyboard";

test.each([
  ["replaced", "Space", "KeyK", ["KeyK", "KeyX"]],
  ["added", undefined, "KeyK", ["Space", "KeyX", "KeyK"]],
  ["removed", "Space", undefined, ["KeyX"]],
  ["chosen again", "Space", "Space", ["Space", "KeyX"]],
  ["replaced by the action's other key", "Space", "KeyX", ["KeyX"]],
])("a key can be %s", (_, old, key, keys) => {
  const bindings = new Bindings();
  bindings.replace(KEYBOARD, "fire", old, key);
  expect(bindings.inputsOf(KEYBOARD, "fire")).toEqual(keys);
});

test.each(["{", "7", '"text"', '{"fire":"Space","left":[1]}'])("%s in the store gives the defaults", (kept) => {
  vi.stubGlobal("localStorage", { getItem: () => kept });
  const bindings = new Bindings();
  expect(["Space", "KeyA"].map((key) => bindings.actionOf(KEYBOARD, key))).toEqual(["fire", "left"]);
});

test.each([
  ["gives the second player the arrow", { left: ["ArrowLeft", "KeyA"] }, { left: ["KeyA"], left2: ["ArrowLeft"] }],
  ["keeps an arrow that is the first player's only key", { left: ["ArrowLeft"] }, { left: ["ArrowLeft"], left2: [] }],
  ["keeps a key that was put to another use", { pause: ["Slash"] }, { pause: ["Slash"], fire2: ["Period"] }],
])("a layout from 2.0.0 %s", (_, kept, expected) => {
  vi.stubGlobal("localStorage", { getItem: () => JSON.stringify(kept) });
  for (const [action, keys] of Object.entries(expected))
    expect(new Bindings().inputsOf(KEYBOARD, action)).toEqual(keys);
});
