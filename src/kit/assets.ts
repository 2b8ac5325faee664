/** Looks and sounds, which are declared as files load and numbered once all have. */
import { type Angle, TURN } from "../core/angle";
import type { Stroke, Wave } from "./art";
import type { Assets, GameDeclaration } from "./game";

export type Colour = "white" | "grey" | "green" | "red" | "amber" | "cyan" | "violet" | `#${string}`;

/** Only the baker sees `colour`, `crisp` and `draw`. They are left out of an image, with whatever only they use. */
export interface LookOptions {
  readonly name: string;
  /** How many different pictures `draw` makes: 1 unless told. */
  readonly poses?: number;
  /** Each pose is baked at so many headings: 1 unless told. */
  readonly headings?: number;
  /** A name or "#rrggbb", or a function that gives one for each pose. White unless told. */
  readonly colour?: Colour | ((pose: number) => Colour);
  /** Moves each point to the nearest pixel, which sharpens level and upright lines. */
  readonly crisp?: boolean;
  /** The lines of a pose, facing right. */
  readonly draw: (pose: number, poses: number) => readonly Stroke[];
}

/** A family of pictures. A body's `look` is the number of one of them. */
export class Look {
  /** The number of its first picture. The rest follow, pose by pose. It is settled once all modules have loaded. */
  first: number;
  readonly poses: number;
  readonly headings: number;
  readonly name: string;

  constructor(
    readonly options: LookOptions,
    first: number,
  ) {
    this.first = first;
    this.poses = integer(options.poses ?? 1);
    this.headings = integer(options.headings ?? 1);
    this.name = options.name;
  }

  /** The number of a pose's picture, facing right. */
  pose(pose: number): number {
    return this.first + pose * this.headings;
  }

  /** The number of the picture of a pose that is nearest to a heading. */
  facing(heading: Angle, pose = 0): number {
    const headings = this.headings;
    const step = ((heading & (TURN - 1)) * headings + (TURN >> 1)) >> 16;
    return this.first + pose * headings + (step === headings ? 0 : step);
  }
}

/** Until they are numbered, looks are this far apart, so that a pose out of range is no other look's picture. */
const UNNUMBERED_GAP = 1 << 16;

/** Declares a look, at the top level of a file. */
export function look(options: LookOptions): Look {
  const first = (countOf("looks") + 1) * UNNUMBERED_GAP;
  return register("look", declaring.into.looks, new Look(Object.freeze(options), first));
}

/** Numbers their pictures from 0, as the baker lays them out. */
export function numberLooks(looks: readonly Look[]): readonly Look[] {
  let next = 0;
  for (const it of looks) {
    if (it.first !== next) it.first = next;
    next += it.poses * it.headings;
    Object.freeze(it);
  }
  return Object.freeze(looks);
}

/** Samples a second, which I2S amplifiers accept. */
export const SAMPLE_RATE = 16000;
/**
 * Rubble's own and one game's together. Each has a bit of a positive int32, so that a frame with no new sound costs
 * little. Only one game plays at a time, so the games of a cabinet use the same bits.
 */
export const MOST_SOUNDS = 31;

/** Only the baker sees `make`. It is left out of an image, with whatever only it uses. */
export interface SoundOptions {
  readonly name: string;
  /** Its length, or that of its loop. */
  readonly ms: number;
  /** It loops for as long as it is played in every tick. */
  readonly lasting?: boolean;
  /**
   * A higher priority takes a voice from a lower, and sounds of equal priority share one. Unless told, 75, which is
   * between the ship's shot and an explosion; or for a lasting sound 35, which is just above thrust.
   */
  readonly priority?: number;
  /** Its loudest sample, in whole percent of full scale. 18 unless told, as for the ship's shot. */
  readonly peak?: number;
  /** Returns `length` samples, at any scale. */
  readonly make: (length: number) => Wave;
}

export class Sound {
  /** Its bit in `Cues`. It is settled once all modules have loaded. */
  cue: number;
  /** The number of the first sound of its game, or 0 if it is one of Rubble's own. It is settled with `cue`. */
  bank = 0;
  readonly name: string;
  readonly lasting: boolean;
  readonly priority: number;
  readonly ms: number;
  readonly peak: number;

  constructor(
    readonly options: SoundOptions,
    cue: number,
  ) {
    this.cue = cue;
    this.name = options.name;
    this.lasting = options.lasting ?? false;
    this.priority = integer(options.priority ?? (this.lasting ? 35 : 75));
    this.ms = integer(options.ms);
    this.peak = integer(options.peak ?? 18);
  }
}

/** Declares a sound, at the top level of a file. */
export function sound(options: SoundOptions): Sound {
  // A game's tests never number the sounds, so even this first bit must be no other sound's.
  return register("sound", declaring.into.sounds, new Sound(Object.freeze(options), 1 << countOf("sounds")));
}

/** Numbers the shared sounds, and then each game's. */
export function numberSounds([shared, ...games]: readonly (readonly Sound[])[]): readonly Sound[] {
  const sounds = asBank(shared, 0, 0);
  for (const own of games) sounds.push(...asBank(own, sounds.length, shared.length));
  return Object.freeze(sounds);
}

/** Gives each its bit, from the most important. Among equals the first by name wins. */
function asBank(sounds: readonly Sound[], bank: number, firstBit: number): Sound[] {
  const sorted = [...sounds].sort((a, b) => b.priority - a.priority || (a.name < b.name ? -1 : 1));
  sorted.forEach((it, at) => {
    if (!Object.isFrozen(it)) Object.freeze(Object.assign(it, { cue: 1 << (firstBit + at), bank }));
  });
  return sorted;
}

/** The sounds asked for since the last frame. Whoever plays them clears them. */
export class Cues {
  /** A bit for each sound. */
  pending = 0;
  /** Says whose sounds the bits above the shared ones stand for. */
  bank = 0;

  /** A lasting sound must be played in every tick of it. */
  play(sound: Sound): void {
    if (sound.bank !== 0 && sound.bank !== this.bank) {
      this.bank = sound.bank;
      this.pending &= (1 << SHARED_ASSETS.sounds.length) - 1;
    }
    this.pending |= sound.cue;
  }
}

/** How many the game that is loading can use so far: the shared ones and its own. */
function countOf(sort: "looks" | "sounds"): number {
  return SHARED_ASSETS[sort].length + (declaring.into === SHARED_ASSETS ? 0 : declaring.into[sort].length);
}

function register<T extends Look | Sound>(sort: string, list: T[], it: T): T {
  if (Object.isFrozen(list)) {
    throw new Error(`The ${sort} "${it.name}" is declared too late. Declare it at the top level of its file.`);
  }
  if (list.some(({ name }) => name === it.name)) {
    throw new Error(`There are two ${sort}s named "${it.name}". Rename yours.`);
  }
  list.push(it);
  return it;
}

/** The looks and sounds that have been declared, by the firmware or by one game. */
class Declarations {
  readonly looks: Look[] = [];
  readonly sounds: Sound[] = [];

  /** Takes no more. They are in order of name, since each host and the baker load the files in an order of their own. */
  close(): Assets {
    const sorted = <T extends Look | Sound>(list: T[]): readonly T[] =>
      Object.freeze([...Object.freeze(list)].sort((a, b) => (a.name < b.name ? -1 : 1)));
    return Object.freeze({ looks: sorted(this.looks), sounds: sorted(this.sounds) });
  }
}

/** The looks and sounds of the library, the cabinet and the built-in games. */
export const SHARED_ASSETS = Object.freeze(new Declarations());

/** What changes as files load. It is in a private field because XS's linker warns of a `let`, or an object that is not frozen. */
class Declaring {
  #into = SHARED_ASSETS;

  /** Where a declaration goes now. */
  get into(): Declarations {
    return this.#into;
  }

  switchTo(declarations: Declarations): void {
    this.#into = declarations;
  }
}

export const declaring = Object.freeze(new Declaring());

/** Call it just before a game's files run, once "rubble" has loaded. What they declare is then the game's own. */
export function beginGame(): void {
  declaring.switchTo(new Declarations());
}

/** Call it when they have run, with what they export. Returns the game with its looks and sounds. */
export function endGame(game: GameDeclaration): GameDeclaration {
  const assets = declaring.into.close();
  declaring.switchTo(SHARED_ASSETS);
  return Object.freeze({ ...game, assets });
}

/** To XS `24 / 2` is a double, which would spread to every frame. A fraction is kept, for the baker to refuse. */
export function integer(value: number): number {
  return (value | 0) === value ? value | 0 : value;
}
