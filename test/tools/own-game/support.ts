import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { bundleTests } from "../../../tools/own-game/bundle";
import { packagePath } from "../../../tools/paths";
import { folderOf } from "../../support/boards";

const IMPORTS = `import * as rubble from "rubble";
import { ASTEROID, Body, Nature, Quarter, SHIP, SOLID, STEADY, Solid, Thing, type Transaction, type World } from "rubble";
import { degrees, game, look, meets, perSecond, sound, touches, units } from "rubble";
import { polar, polygon, ring, tone } from "rubble/art";
const LOOK = look({ name: "probe", poses: 2, draw: () => [ring(12)] });
const RADIUS = units(12);`;

/** The text of a game.ts that drops in one `Probe`, made of these parts, and the `classic` objects if asked. */
export function probeGame({
  top = "",
  kinds = "",
  radius = "RADIUS",
  look = "LOOK.pose(0)",
  members = "",
  update = "",
  classic = false,
  options = "",
}) {
  return `${IMPORTS}
${top}
class Probe extends Solid {
  static override readonly nature: Nature = new Nature<Probe>([${kinds}]);
  constructor(readonly world: World) { super(0, 0, 4096, 0, ${radius}, ${look}); }
  ${members}
  override update(transaction: Transaction): void {
    ${update}
  }
}
class Probing extends Quarter {
  protected override dropIn(transaction: Transaction): void {
    ${classic ? "super.dropIn(transaction);" : ""}
    transaction.add(new Probe(this.world));
  }
}
export default game({ name: "probe", title: "Probe", quarter: Probing, ${options} });
`;
}

/** From 1: those of a text that have these words. */
export function linesWith(text, words) {
  return text.split("\n").flatMap((line, at) => (line.includes(words) ? at + 1 : []));
}

/** A copy of an example outside the checkout, with each file's text passed through `change`. */
export function copyOf(example, change = (text, _name) => text) {
  const read = (name) => readFileSync(packagePath("examples", example, name), "utf8");
  const names = readdirSync(packagePath("examples", example));
  return folderOf(Object.fromEntries(names.map((name) => [name, change(read(name), name)])), "My #1 gäme %20 ");
}

/** Runs a game's own tests, without the checks. */
export async function runTestsIn(folder) {
  const tests = readdirSync(folder).flatMap((name) => (name.endsWith(".test.js") ? `${folder}/${name}` : []));
  const args = ["--test", ...(await bundleTests(tests, folderOf()))];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  return { status, stdout, stderr };
}

/** A recording in which the pilot plays for so long. */
export const piloted = (ms, setup = "") =>
  `${setup}set pilot on\nset coinage free\n500 start1 down\n600 start1 up\n${ms} end\n`;
