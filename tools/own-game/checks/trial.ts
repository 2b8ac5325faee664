/** Plays a game in several ways with no screen, under the inspector's eye. It is the same every time. */
import { inspect } from "node:util";
import ts from "typescript";
import type { GameDeclaration } from "../../../src/kit/declaration";
import { fieldFor } from "../../../src/kit/field-shape";
import { Game, type GameSetup } from "../../../src/kit/game";
import { Cues } from "../../../src/kit/sound";
import { seconds } from "../../../src/kit/units";
import { bundleGames } from "../bundle";
import { evaluate } from "../evaluate";
import { guards, type Probing, withProbes } from "../instrument";
import { Mistakes } from "../mistake";
import type { Place, Script } from "../script";
import { Cheat, masher } from "./players";
import { stateMistake } from "./state";

interface Round extends Pick<GameSetup, "tuning" | "ships"> {
  readonly panel: readonly [number, number];
  readonly ticks: number;
  readonly player: "nobody" | "demo" | "masher" | "cheat";
}

const ROUNDS: readonly Round[] = [
  { player: "nobody", ticks: seconds(20), tuning: "arcade", ships: 0, panel: [320, 240] },
  { player: "demo", ticks: seconds(150), tuning: "arcade", ships: 9, panel: [320, 240] },
  { player: "masher", ticks: seconds(60), tuning: "gentle", ships: 2, panel: [240, 135] },
  { player: "cheat", ticks: seconds(180), tuning: "arcade", ships: 99, panel: [240, 320] },
];

interface TopLevelName extends Place {
  readonly name: string;
  read(): unknown;
}

/** Throws Mistakes at the first thing that goes wrong, or if the top level of the game's files has changed. */
export async function tryOut(entry: string): Promise<void> {
  const script = await bundleGames([entry], "node");
  const topLevel: TopLevelName[] = [];
  const code = withProbes(script.code, script.name, guards, listingTopLevel(script));
  const [declaration] = evaluate(script, [entry], code, { __topLevel: topLevel }).ownGames;
  const snapshot = (): string[] => topLevel.map((it) => inspect(it.read(), { depth: 4, maxArrayLength: null }));

  const before = snapshot();
  script.blaming(() => play(declaration));
  const after = snapshot();
  const changed = topLevel.filter((_, at) => before[at] !== after[at]);
  if (changed.length > 0)
    throw new Mistakes(changed.map(({ file, line, name }) => ({ file, line, text: stateMistake(name) })));
}

function play(declaration: GameDeclaration): void {
  // Asking a prize for its picture checks its pose.
  for (const target of declaration.targets) void target.look;
  for (const [seed, { player, ticks, panel, ...setup }] of ROUNDS.entries()) {
    const piloted = player === "demo" || player === "cheat";
    const field = fieldFor(...panel);
    const game = new Game({ ...setup, declaration, field, piloted, bonus: 10_000, seed, cues: new Cues() });
    const mash = player === "masher" ? masher(game) : undefined;
    for (let tick = 0; tick < ticks; tick++) {
      mash?.();
      game.tick();
      // The Quarter clears the mix in the first tick.
      if (tick === 0 && player === "cheat") game.mix.add(new Cheat(game));
    }
  }
}

/** In a bundle, each variable and class at the top level of a file is a `var`. */
function listingTopLevel(script: Script): Probing {
  const namesIn = (name: ts.BindingName): ts.Identifier[] =>
    ts.isIdentifier(name) ? [name] : name.elements.flatMap((it) => (ts.isBindingElement(it) ? namesIn(it.name) : []));
  return (node) => {
    if (!ts.isVariableStatement(node) || !ts.isSourceFile(node.parent)) return undefined;
    const probes = node.declarationList.declarations
      .filter(({ initializer }) => !initializer?.getText().match(/^(require|__toESM)\(/))
      .flatMap(({ name }) => namesIn(name))
      .flatMap((name) => {
        const { line, character } = node.getSourceFile().getLineAndCharacterOfPosition(name.getStart());
        const place = script.origin(line, character);
        return place ? `{ ...${JSON.stringify({ ...place, name: name.text })}, read: () => ${name.text} }` : [];
      });
    return ["", ` __topLevel.push(${probes});`];
  };
}
