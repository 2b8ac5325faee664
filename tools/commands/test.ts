import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { bundleTests } from "../own-game/bundle";
import { describeUsage } from "../own-game/checks/usage";
import { isSkipped } from "../own-game/folder";
import { checkGamesIn, loadGames } from "../own-game/load";
import { UserError } from "../user-error";

export async function testGame(folder: string, { board }: { board?: string }): Promise<void> {
  const panel = board === undefined ? undefined : (await import("../board/load")).loadCheckedBoard(board).board.panel;
  const usage = await checkGamesIn([folder], panel);
  const { names, entries } = await loadGames([folder]);
  console.log(`The checks found no mistake in ${names}. ${describeUsage(usage)}`);
  const tests = testsIn(dirname(entries[0]));
  if (tests.length === 0) return console.log("It has no tests: none of its files is named *.test.js or *.test.ts.");

  const scratch = mkdtempSync(join(tmpdir(), "rubble-test-"));
  try {
    const scripts = (await bundleTests(tests, scratch)).map((it) => relative(scratch, it));
    const args = ["--enable-source-maps", "--test", "--test-reporter=spec", ...scripts];
    const { status } = spawnSync(process.execPath, args, { cwd: scratch, stdio: "inherit" });
    if (status !== 0) throw new UserError("a test failed.");
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function testsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((it) => {
    const path = join(folder, it.name);
    if (isSkipped(it.name)) return [];
    return it.isDirectory() ? testsIn(path) : /\.test\.[jt]s$/.test(it.name) ? [path] : [];
  });
}
