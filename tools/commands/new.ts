import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { EITHER } from "../../src/cabinet/settings";
import { COMPILER_OPTIONS } from "../own-game/compiler-options";
import { packagePath } from "../paths";
import { UserError } from "../user-error";
import { CATALOGUE } from "../../hal/hosts/games";

const STARTER = packagePath("examples", "comet");
const LONGEST_NAME = 24;
const LONGEST_TITLE = 16;

export function startGame(folder: string): void {
  const files = filesFor(nameOf(folder));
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
    `Made ${Object.keys(files).join(", ")} in ${folder}. Next${typed === folder ? "" : ", with that folder for DIR"}:\n` +
      `  rubble play --game ${typed}\n  rubble test ${typed}\n` +
      `The tutorial is ${packagePath("docs", "adding-an-object.md")}`,
  );
}

/** As much of the folder's name as a game's may hold. */
function nameOf(folder: string): string {
  const plain = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const name = plain
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-/, "")
    .slice(0, LONGEST_NAME)
    .replace(/-$/, "");
  return !name || name === EITHER || CATALOGUE.games.find((it) => it.name === name) ? `my-${name || "game"}` : name;
}

function filesFor(name: string): Record<string, string> {
  const words = name.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const title = words.slice(0, LONGEST_TITLE).trim();
  const files = Object.fromEntries(readdirSync(STARTER).map((it) => [it, readFileSync(join(STARTER, it), "utf8")]));
  return {
    ...files,
    "game.ts": files["game.ts"]
      .replace('name: "comet"', `name: "${name}"`)
      .replace('title: "Comet"', `title: "${title}"`),
    "README.md": files["README.md"].replace("# Comet", `# ${title}`),
    "tsconfig.json": `${JSON.stringify({ compilerOptions: COMPILER_OPTIONS }, undefined, 2)}\n`,
  };
}
