import type { Fixed } from "./fixed";
import type { Solid, Thing } from "./thing";

/** How objects ask for changes to the mix. They are made between phases, in the order asked. */
export abstract class Transaction {
  abstract add(thing: Thing): void;

  /** Removing twice is harmless. */
  abstract remove(thing: Thing): void;

  /** Adds to the velocity of any solid, up to the limit of speed. A steady one is steady no longer. */
  abstract push(solid: Solid, vx: Fixed, vy: Fixed): void;

  /** Turns a solid back from the surface of another that it has touched, and keeps it ahead of that surface. */
  abstract bounce(solid: Solid, off: Solid): void;

  /** Removes everything, and whatever that leaves behind. */
  abstract clear(): void;

  swap(leaving: Thing, arriving: Thing): void {
    this.remove(leaving);
    this.add(arriving);
  }
}

const ADD = 0;
const REMOVE = 1;
const PUSH = 2;
const BOUNCE = 3;
const CLEAR = 4;
/** So many requests are kept for use again, so that an ordinary tick allocates none. */
const KEPT = 12;

interface Request {
  next: Request | undefined;
  thing: Thing | undefined;
  action: number;
  vx?: Fixed;
  vy?: Fixed;
  off?: Solid;
}

/** Keeps what is asked for during a phase, until the phase is over. */
export class QueuedTransaction extends Transaction {
  /** The latest request, or undefined if none is waiting. */
  last: Request | undefined = undefined;
  private readonly first: Request;
  private readonly lastKept: Request = { next: undefined, thing: undefined, action: ADD };

  constructor() {
    super();
    this.first = this.lastKept;
    for (let i = 1; i < KEPT; i++) this.first = { next: this.first, thing: undefined, action: ADD };
  }

  add(thing: Thing): void {
    this.ask(ADD, thing);
  }

  remove(thing: Thing): void {
    this.ask(REMOVE, thing);
  }

  push(solid: Solid, vx: Fixed, vy: Fixed): void {
    const request = this.ask(PUSH, solid);
    request.vx = vx;
    request.vy = vy;
  }

  bounce(solid: Solid, off: Solid): void {
    if (solid.inMix) solid.askedToBounceAt = solid.mix.drifts;
    this.ask(BOUNCE, solid).off = off;
  }

  clear(): void {
    this.ask(CLEAR, undefined);
  }

  /** Passes on each request, and forgets it. */
  applyTo(target: Transaction): void {
    const last = this.last;
    for (let request = this.first; ; request = request.next as Request) {
      const thing = request.thing as Solid;
      const action = request.action;
      request.thing = undefined;
      if (action === ADD) target.add(thing);
      else if (action === REMOVE) target.remove(thing);
      else if (action === PUSH) target.push(thing, request.vx as Fixed, request.vy as Fixed);
      else if (action === BOUNCE) target.bounce(thing, request.off as Solid);
      else target.clear();
      if (request === last) break;
    }
    this.last = this.lastKept.next = undefined;
  }

  private ask(action: number, thing: Thing | undefined): Request {
    const last = this.last;
    const request = last ? last.next : this.first;
    if (!request) return (this.last = (last as Request).next = { next: undefined, thing, action });
    request.thing = thing;
    request.action = action;
    this.last = request;
    return request;
  }
}
