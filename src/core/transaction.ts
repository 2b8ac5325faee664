import type { Fixed } from "./fixed";
import type { Solid } from "./solid";
import type { Thing } from "./thing";

/** How objects ask for changes to the mix. They are made between phases, in the order asked. */
export abstract class Transaction {
  abstract add(thing: Thing): void;

  /** Removing twice is harmless. */
  abstract remove(thing: Thing): void;

  /** Adds to the velocity of any solid, up to the limit of speed. A steady one is steady no longer. */
  abstract push(solid: Solid, vx: Fixed, vy: Fixed): void;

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

/** Requests are used again, so that asking allocates nothing. */
class Request {
  next: Request | undefined = undefined;
  /** No thing stands for all of them. */
  thing: Thing | undefined = undefined;
  action = ADD;
  declare vx: Fixed;
  declare vy: Fixed;
}

/** Keeps what is asked for during a phase, until the phase is over. */
export class QueuedTransaction extends Transaction {
  /** The latest request, or undefined if none is waiting. */
  last: Request | undefined = undefined;
  private readonly first = new Request();

  constructor() {
    super();
  }

  add(thing: Thing): void {
    this.ask(thing).action = ADD;
  }

  remove(thing: Thing): void {
    this.ask(thing).action = REMOVE;
  }

  push(solid: Solid, vx: Fixed, vy: Fixed): void {
    const request = this.ask(solid);
    request.action = PUSH;
    request.vx = vx;
    request.vy = vy;
  }

  clear(): void {
    this.ask(undefined);
  }

  /** Passes on each request, and forgets it. */
  applyTo(target: Transaction): void {
    for (let request: Request | undefined = this.first, thing; request; request = request.next) {
      thing = request.thing;
      request.thing = undefined;
      if (!thing) target.clear();
      else if (request.action === REMOVE) target.remove(thing);
      else if (request.action === ADD) target.add(thing);
      else target.push(thing as Solid, request.vx, request.vy);
      if (request === this.last) break;
    }
    this.last = undefined;
  }

  private ask(thing: Thing | undefined): Request {
    const request = (this.last = this.last ? (this.last.next ??= new Request()) : this.first);
    request.thing = thing;
    return request;
  }
}
