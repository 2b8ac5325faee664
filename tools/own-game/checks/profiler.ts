/** Follows a game's code by its probes, and throws where a board would run out of stack or of time. */
import { types } from "node:util";
import { creation } from "../../../hal/hosts/moddable/manifest.json";
import { Thing } from "../../../src/core/thing";
import { TICKS_A_SECOND } from "../../../src/kit/units";
import { sum } from "../../meter/figures";
import { Mistakes } from "../mistake";
import { type Heap, type Hidden, SLOT } from "./heap";
import type { Routine } from "./probes";

/** What the firmware takes of the stack below a game's handler, and what the library may take above it. */
const FIRMWARE_SLOTS = 152;
export const STACK_SLOTS = creation.stack - FIRMWARE_SLOTS;

const INSTRUCTIONS_A_MS = 100_000;
/** After a stall a frame runs four ticks, and the watchdog allows it 5 s. This leaves room for an estimate to be half. */
export const LONGEST_TICK_MS = 500;
/** The most that ticks may take on average over a second. It is a third of the proper speed. */
const SLOWEST_TICK_MS = 50;
/** For each element that one of JavaScript's own methods goes through. */
const ELEMENT_INSTRUCTIONS = 150;
/** For each comparison of a sort, of which V8 may need far fewer than XS. */
const COMPARISON_INSTRUCTIONS = 1000;
/** For each element that is copied as an array is filled, with its share of the collections. */
const COPY_INSTRUCTIONS = 150;
const LONGEST_FILLED = 400;
/** For what the mix and the scene do with a new thing. */
const BIRTH_INSTRUCTIONS = 50_000;
/** In elements of a plain array. Smaller lists are not worth weighing. */
const SHORTEST_WEIGHED = 64;

interface List {
  readonly bytes: number;
  /** Where it was seen. */
  readonly routine?: Routine;
}

export class Profiler {
  readonly routines: Routine[] = [];
  /** The most slots of stack so far. */
  deepest = 0;
  /** The longest tick so far. */
  longestMs = 0;
  /** The heaviest list that it has made or changed, even for a moment. */
  heaviest: List = { bytes: 0 };
  /** The longest array or string among those. */
  longest: List = { bytes: 0 };

  private playing = false;
  private readonly calls: Routine[] = [];
  private spent = 0;
  private ticks = 0;
  /** The instructions of each function, in this second of the game. */
  private readonly spentBy = new Map<Routine | undefined, number>();
  private nextWeighed = SHORTEST_WEIGHED;

  constructor(private readonly heap: Heap) {}

  /** Forgets the most so far. */
  reset(): void {
    this.deepest = this.longestMs = this.ticks = 0;
    this.heaviest = this.longest = { bytes: 0 };
    this.nextWeighed = SHORTEST_WEIGHED;
    this.spentBy.clear();
  }

  /** Only what runs in here is held to a board's limits. Files load and art is baked on a computer. */
  tick<T>(work: () => T): T {
    this.playing = true;
    this.calls.length = this.spent = 0;
    try {
      return work();
    } finally {
      this.playing = false;
      this.longestMs = Math.max(this.longestMs, this.spent / INSTRUCTIONS_A_MS);
    }
  }

  /** Call after each tick. */
  checkPace(): void {
    if (++this.ticks % TICKS_A_SECOND > 0) return;
    const shares = [...this.spentBy].sort((a, b) => b[1] - a[1]);
    const ms = sum([...this.spentBy.values()]) / INSTRUCTIONS_A_MS / TICKS_A_SECOND;
    this.spentBy.clear();
    if (ms <= SLOWEST_TICK_MS) return;
    refuse(
      shares[0][0],
      `is too slow for a board: for a whole second, each tick would take about ${Math.round(ms)} ms. ` +
        `A tick lasts 16 ms, and the limit is ${SLOWEST_TICK_MS}. Do less, or do it less often.`,
    );
  }

  enter(number: number, instructions: number): void {
    this.calls.push(this.routines[number]);
    this.checkStack(0, "Use a loop and a list in place of recursion.");
    this.spend(instructions);
  }

  leave(): void {
    this.calls.pop();
  }

  /** Goes through a list or a generator, with the generator `number` on the stack at each step. */
  iterate<T>(number: number, iterable: Iterable<T>): Iterable<T> {
    const iterator = iterable[Symbol.iterator]();
    const next = (sent: unknown): IteratorResult<T> => {
      this.enter(number, 0);
      try {
        return iterator.next(sent);
      } finally {
        this.leave();
      }
    };
    return { [Symbol.iterator]: () => ({ next, return: iterator.return?.bind(iterator) }) };
  }

  spend(instructions: number): void {
    if (!this.playing) return;
    const routine = this.calls.at(-1);
    this.spentBy.set(routine, (this.spentBy.get(routine) ?? 0) + instructions);
    this.spent += instructions;
    if (this.spent <= LONGEST_TICK_MS * INSTRUCTIONS_A_MS) return;
    throw new Error(
      `${routine?.name ?? "This"} makes one tick too long for a board: over the limit of ${LONGEST_TICK_MS} ms, beyond which ` +
        "its watchdog may restart it. If the loop is meant to end, do a little of it in each tick, or all at the top level of the file.",
    );
  }

  /** A list that is about to be gone through. */
  scan<T>(list: T): T {
    this.spend(lengthOf(list) * ELEMENT_INSTRUCTIONS);
    return this.hold(list);
  }

  sort<T>(list: T): T {
    this.spend(lengthOf(list) * Math.log2(lengthOf(list) + 1) * COMPARISON_INSTRUCTIONS);
    return this.hold(list);
  }

  /** Whatever a `new` has made. */
  made<T>(object: T): T {
    if (object instanceof Thing) this.spend(BIRTH_INSTRUCTIONS);
    return Array.isArray(object) && !(0 in object) ? this.filled(object) : this.hold(object);
  }

  /** An array that was given its length first. XS copies the whole of it for each element, and must collect the copies. */
  filled<T>(list: T): T {
    const length = lengthOf(list);
    if (length > LONGEST_FILLED && this.playing)
      throw new Error(
        `This makes an array of ${length} and then sets each element, which takes a board seconds. The limit is ` +
          `${LONGEST_FILLED}. Call its fill() first, or start with an empty array and push.`,
      );
    this.spend(length * length * COPY_INSTRUCTIONS);
    return this.hold(list);
  }

  /** A list that is about to become a call's arguments, which all go on the stack. */
  spread<T>(list: T): T {
    this.checkStack(lengthOf(list), "Go through the list in a loop, and do not spread it into a call.");
    return this.scan(list);
  }

  /** A list that has been made, or is about to be added to. */
  hold<T>(list: T): T {
    const isBytes = ArrayBuffer.isView(list) || list instanceof ArrayBuffer;
    const length = isBytes ? list.byteLength / SLOT : typeof list === "string" ? list.length / SLOT : lengthOf(list);
    if (length < this.nextWeighed || !this.playing) return list;
    const { bytes, longest } = this.heap.weighList(list);
    if (bytes === 0) return list;
    this.nextWeighed = length + (length >> 3);
    if (bytes > this.heaviest.bytes) this.heaviest = { bytes, routine: this.calls.at(-1) };
    if (longest > this.longest.bytes) this.longest = { bytes: longest, routine: this.calls.at(-1) };
    return list;
  }

  hide<T extends object>(owner: T, ...more: Hidden[]): T {
    this.heap.hidden.set(owner, [...(this.heap.hidden.get(owner) ?? []), ...more]);
    return owner;
  }

  /** `more` slots are about to go on top of the calls. */
  private checkStack(more: number, cure: string): void {
    if (!this.playing) return;
    const depth = this.calls.reduce((below, { slots }) => below + slots, more);
    this.deepest = Math.max(this.deepest, depth);
    if (depth <= STACK_SLOTS) return;
    const how = more > 0 ? `with ${more} arguments` : `${this.calls.length} calls down`;
    refuse(
      this.calls.at(-1),
      `goes too deep for a board: ${how}, it is past the stack's ${STACK_SLOTS} slots. ${cure}`,
    );
  }
}

export function refuse(routine: Routine | undefined, text: string): never {
  throw new Mistakes([{ file: routine?.file, line: routine?.line, text: `${routine?.name ?? "The game"} ${text}` }]);
}

function lengthOf(list: unknown): number {
  if (Array.isArray(list) || typeof list === "string") return list.length;
  if (list instanceof Map || list instanceof Set) return list.size;
  return types.isTypedArray(list) ? list.length : 0;
}
