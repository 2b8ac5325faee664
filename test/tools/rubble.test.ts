import { expect, test } from "vitest";
import { rubble } from "../support/boards";

test.each([
  ["play --port 65536", "a whole number from 0 to 65535"],
  ["sim --port 80.5", "a whole number from 0 to 65535"],
  ["flash --baud 1e6", "a whole number from 9600 to 5000000"],
  ["soak --hours 0", "a number from 0.001 to 72"],
  ["bench --slower -5", "a number from 0 to 1000"],
  ["bench --profile soon", "a whole number from 0"],
  ["bench --seeds 9-3", "one number, or a range"],
])("rubble %s is refused, and asks for %s", (command, wanted) => {
  const { status, stderr } = rubble(command.split(" "));
  expect(status).toBe(1);
  expect(stderr).toContain(`is invalid. Give ${wanted}`);
});
