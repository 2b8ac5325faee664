import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { boardNames } from "../../../tools/board/load";
import { packagePath } from "../../../tools/paths";
import { folderOf, rubble } from "../../support/boards";

const page = (name: string) => readFileSync(packagePath("docs", name), "utf8");

it("following the tutorial gives the output and the wiring diagram that it shows", async () => {
  const tutorial = page("board-files.md");
  const files = [...tutorial.matchAll(/^`(\S+)`:\n\n```jsonc\n(.*?)```/gms)].map(([, name, text]) => [name, text]);
  const cwd = folderOf(Object.fromEntries(files));
  const manifest = join(cwd, files[0][0]);

  const steps = [...tutorial.matchAll(/^```(diff|console)\n(.*?)```/gms)];
  expect(steps.map(([, kind]) => kind)).toEqual(["console", "diff", "console", "console"]);
  for (const [, kind, text] of steps) {
    if (kind === "diff") {
      const side = (sign: string) => text.split(/^/m).flatMap((line) => (line[0] === sign ? line.slice(1) : []));
      writeFileSync(manifest, readFileSync(manifest, "utf8").replace(side("-").join(""), side("+").join("")));
    } else {
      const [command, ...output] = text.split("\n");
      const { stdout, stderr } = rubble(command.split(" ").slice(2), { cwd });
      expect(stderr + stdout).toBe(output.join("\n"));
    }
  }
  const { stdout } = rubble(["board", "wiring", "bartop"], { cwd });
  await expect(stdout).toMatchFileSnapshot(packagePath("docs/wiring/bartop.svg"));
});

it.each(boardNames())("the page of boards shows %s", (name) => {
  expect(page("boards.md")).toContain(`(wiring/${name}.svg)`);
});
