import { expect, test } from "vitest";
import { Bindings } from "../../../../../hal/hosts/web/deck/bindings";
import { Pad } from "../../../../../hal/hosts/web/deck/gamepad";

/** What a pad of no standard layout does when its axes go from `rest` to these values. */
function actionsOf(rest, moved) {
  const state = (axes) => ({ id: "pad", mapping: "", buttons: [], axes });
  const pad = new Pad(state(rest));
  expect(pad.read(state(rest))).toEqual([]);
  const inputs = pad.read(state(Object.assign([...rest], moved)));
  return inputs.map((input) => new Bindings().actionOf(pad.device, input));
}

const HAT = [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7];

test.each([
  ["its only two axes", [0, 0], { 0: 1, 1: -1 }, ["right", "thrust"]],
  ["the last of five, beside one that is not wired", [0, 0, -1, 0, 0], { 3: -1 }, ["left"]],
  ["the last of eight, after two triggers", [0, 0, -1, 0, 0, -1, 0, 0], { 6: 1 }, ["right"]],
  ["a hat, to the left", HAT, { 9: 5 / 7 }, ["left"]],
  ["a hat, up and to the right", HAT, { 9: -5 / 7 }, ["thrust", "right"]],
  ["a hat, up and to the left", HAT, { 9: 1 }, ["thrust", "left"]],
])("a D-pad works on %s", (_, rest, moved, actions) => {
  expect(actionsOf(rest, moved)).toEqual(actions);
});

test("a stick that drifts does nothing", () => {
  expect(actionsOf([0.1, 0], { 0: 0.4 })).toEqual([]);
});
