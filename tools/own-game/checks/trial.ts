/** Plays games in several ways with no screen, and holds them to a board's limits. It is the same every time. */
import { inspect } from "node:util";
import ts from "typescript";
import type { Catalogue } from "../../../src/catalogue";
import { fieldFor, Game, type GameDeclaration, type GameSetup } from "../../../src/kit/game";
import { Cues } from "../../../src/kit/assets";
import { seconds } from "../../../src/kit/units";
import * as library from "../../../src/library";
import { descendants } from "../../strip-art.mjs";
import { evaluate } from "../evaluate";
import { guards, type Probing, withProbes } from "../instrument";
import { Mistakes } from "../mistake";
import type { Place, Script } from "../script";
import { Heap } from "./heap";
import { MemoryWatch } from "./memory";
import { Cheat, masher } from "./players";
import { boardGlobals, putInRom, stateMistake } from "./preload";
import { costProbes, declaredNames } from "./probes";
import { LONGEST_TICK_MS, Profiler, STACK_SLOTS } from "./profiler";
import type { GameUsage } from "./usage";

interface Round extends Pick<GameSetup, "tuning" | "ships"> {
  readonly panel: readonly [number, number];
  readonly ticks: number;
  readonly player: "nobody" | "demo" | "masher" | "cheat";
}

const ROUNDS: readonly Round[] = [
  { player: "nobody", ticks: seconds(20), tuning: "arcade", ships: 0, panel: [320, 240] },
  { player: "demo", ticks: seconds(150), tuning: "arcade", ships: 99, panel: [320, 240] },
  { player: "masher", ticks: seconds(60), tuning: "gentle", ships: 2, panel: [240, 135] },
  { player: "cheat", ticks: seconds(180), tuning: "arcade", ships: 99, panel: [240, 320] },
];
/** A game runs on behind the words that end it. Then the round starts another. */
const AFTER_THE_END = seconds(10);
/** While a field is still growing, a game goes on for up to so long, to see whether it stops. */
const LONGEST_GAME = seconds(30 * 60);

interface TopLevelName extends Place {
  readonly name: string;
  read(): unknown;
}

export class Trial {
  readonly catalogue: Catalogue;
  /** Bytes of flash, by each name at the top level of the games' files. */
  readonly tables = new Map<string, number>();
  private readonly heap = new Heap();
  private readonly profiler = new Profiler(this.heap);
  private readonly memory: MemoryWatch;
  private readonly topLevel: TopLevelName[] = [];

  /** Loads the games. Throws Mistakes. */
  constructor(script: Script, entries: readonly string[]) {
    const { heap, profiler, topLevel } = this;
    this.memory = new MemoryWatch(heap, profiler, script);
    const probes = [...costProbes(script, profiler.routines), guards, listingTopLevel(script)];
    const scope = { __topLevel: topLevel, __profiler: profiler, ...boardGlobals(heap.rom) };
    this.catalogue = evaluate(script, entries, withProbes(script.code, script.name, ...probes), scope);

    heap.preload(Object.values(library));
    for (const { file, line, name, read } of topLevel) {
      const before = heap.rom.size;
      script.declare("table", name, { file, line });
      this.tables.set(name, heap.preload([read()]));
      if (heap.rom.size > before && ![...heap.rom].slice(before).every(putInRom))
        throw new Mistakes([{ file, line, text: stateMistake(name) }]);
    }
    heap.preload([this.catalogue]);
  }

  /** Throws at the first thing that goes wrong, or if the top level of the games' files has changed. */
  play(declaration: GameDeclaration): GameUsage {
    const { memory, profiler, topLevel } = this;
    const snapshot = (): string[] => topLevel.map((it) => inspect(it.read(), { depth: 4, maxArrayLength: null }));
    const before = snapshot();
    memory.begin(declaration);
    profiler.reset();
    // Asking a prize for its picture checks its pose.
    for (const target of declaration.targets) void target.look;
    ROUNDS.forEach((round, seed) => {
      for (let left = round.ticks; left > 0; seed += ROUNDS.length)
        left -= this.playGame(declaration, round, seed, left);
    });
    const after = snapshot();
    const changed = topLevel.filter((_, at) => before[at] !== after[at]);
    if (changed.length > 0)
      throw new Mistakes(changed.map(({ file, line, name }) => ({ file, line, text: stateMistake(name) })));
    return {
      memory: memory.share,
      stack: { used: profiler.deepest, room: STACK_SLOTS },
      tick: { used: profiler.longestMs, room: LONGEST_TICK_MS },
    };
  }

  /** Returns how many ticks it lasted. */
  private playGame(declaration: GameDeclaration, round: Round, seed: number, ticks: number): number {
    const { memory, profiler } = this;
    const { player, panel, tuning, ships } = round;
    const piloted = player === "demo" || player === "cheat";
    const setup = { declaration, field: fieldFor(...panel), tuning, ships, piloted, people: declaration.players };
    const game = profiler.tick(() => new Game({ ...setup, bonus: 10_000, seed, cues: new Cues() }));
    // Where no demo would play, the buttons do.
    let mash: (() => void) | undefined;
    let tick = 0;
    for (let over = 0; over < AFTER_THE_END; tick++) {
      if (tick >= ticks && (player === "nobody" || !memory.wouldFill(tick, LONGEST_GAME))) break;
      mash?.();
      profiler.tick(() => game.tick());
      profiler.checkPace();
      memory.check(game, tick);
      if (player !== "nobody" && game.over) {
        if (over === 0) game.close();
        over++;
      }
      // The Quarter clears the mix in the first tick.
      if (tick === 0 && player === "cheat") game.mix.add(new Cheat(game));
      if (tick === 0 && (player === "masher" || (piloted && !game.hasDemo))) mash = masher(game, seed);
    }
    return tick;
  }
}

/** In a bundle, each variable and class at the top level of a file is a `var`. */
function listingTopLevel(script: Script): Probing {
  return (node) => {
    if (!ts.isVariableStatement(node) || !ts.isSourceFile(node.parent)) return undefined;
    // The bundle keeps each import in a variable too.
    if (/^var \w+ = (require|__toESM)\(/.test(node.getText())) return undefined;
    const names = declaredNames(descendants(node, (it) => !ts.isExpression(it)));
    const probes = names.flatMap((name) => {
      const place = script.placeOf(name);
      return place ? `{ ...${JSON.stringify({ ...place, name: name.text })}, read: () => ${name.text} }` : [];
    });
    return ["", ` __topLevel.push(${probes});`];
  };
}
