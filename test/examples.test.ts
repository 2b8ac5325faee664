import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { packagePath } from "../tools/paths";
import { rubble } from "./support/boards";

it.each(readdirSync(packagePath("examples")))("the example %s passes the checks and its own tests", (name) => {
  const { status, stdout, stderr } = rubble(["test", packagePath("examples", name)]);
  expect({ status, stderr, stdout }).toEqual({ status: 0, stderr: "", stdout: expect.stringMatching(/pass [1-9]/) });
});
