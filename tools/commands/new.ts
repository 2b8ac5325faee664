import { hash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { EITHER } from "../../src/cabinet/settings";
import { BUILT_IN } from "../../src/games/built-in";
import { LONGEST_NAME, LONGEST_TITLE } from "../bake/games";
import { COMPILER_OPTIONS, ENTRY } from "../own-game/folder";
import { packagePath } from "../paths";
import { UserError } from "../user-error";

const DIGEST_LENGTH = 6;

export function startGame(folder: string, { blank = false } = {}): void {
  const { name, title } = namesFor(resolve(folder));
  const files = filesFor(packagePath("examples", blank ? "blank" : "comet"), name, title);
  try {
    const taken = Object.keys(files).filter((file) => lstatSync(join(folder, file), { throwIfNoEntry: false }));
    if (taken.length > 0) throw new Error(`it already holds ${taken.join(", ")}`);
    mkdirSync(folder, { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text, { flag: "wx" });
  } catch (error) {
    throw new UserError(`cannot start a game in "${folder}": ${(error as Error).message}. Choose another folder.`);
  }
  const typed = /^[\w./][\w./-]*$/.test(folder) ? folder : "DIR";
  console.log(
    `Made ${Object.keys(files).join(", ")} in ${folder}.\n` +
      `The game is named "${name}" in ${ENTRY}. A cabinet keeps its scores under that name.\n` +
      `Next${typed === folder ? "" : ", with that folder for DIR"}:\n  rubble play --game ${typed}\n  rubble test ${typed}\n` +
      `The tutorial is ${packagePath("docs", "own-games.md")}`,
  );
}

/**
 * As much of the folder's name as a game's may hold. If that leaves out letters, or a game in the next folder has it,
 * the name ends in a digest of the folder's, so that two games do not share their scores.
 */
function namesFor(folder: string): { name: string; title: string } {
  const typed = basename(folder).normalize("NFD");
  const plain = typed.replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z\d]+/g)?.join("-") ?? "my-game";
  const whole = words === EITHER || BUILT_IN.some(({ name }) => name === words) ? `my-${words}` : words;
  const title = whole.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());

  const losesLetters = /[^ -~]/.test(plain) || !/[a-z\d]/.test(plain) || whole.length > LONGEST_NAME;
  const digest = hash("sha256", typed).slice(0, DIGEST_LENGTH);
  const distinct = `${whole.slice(0, LONGEST_NAME - DIGEST_LENGTH - 1).replace(/-$/, "")}-${digest}`;
  return {
    name: losesLetters || hasNeighbourNamed(folder, whole) ? distinct : whole,
    title: title.slice(0, LONGEST_TITLE).trim(),
  };
}

function hasNeighbourNamed(folder: string, name: string): boolean {
  const parent = dirname(folder);
  const neighbours = ifReadable(() => readdirSync(parent)) ?? [];
  const entryOf = (it: string): string | undefined => ifReadable(() => readFileSync(join(parent, it, ENTRY), "utf8"));
  return neighbours.some((it) => entryOf(it)?.includes(`name: "${name}"`));
}

/** What cannot be read is no game. */
function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function filesFor(example: string, name: string, title: string): Record<string, string> {
  const files = Object.fromEntries(readdirSync(example).map((it) => [it, readFileSync(join(example, it), "utf8")]));
  return {
    ...files,
    [ENTRY]: files[ENTRY].replace(/name: ".*"/, `name: "${name}"`).replace(/title: ".*"/, `title: "${title}"`),
    "README.md": files["README.md"].replace(/^# .*/, `# ${title}`),
    "tsconfig.json": `${JSON.stringify({ compilerOptions: COMPILER_OPTIONS }, undefined, 2)}\n`,
  };
}
