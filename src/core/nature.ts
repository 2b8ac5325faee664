import type { Body, Solid, Thing } from "./thing";
import type { Transaction } from "./transaction";

/** What a class claims to be. The compiler checks that the class is a `T`. */
export interface Role<T> {
  readonly name: string;
  /** Stands for it in a mix's tables. */
  readonly key: symbol;
  /** Never set: it only carries the type. */
  readonly admits?: (member: T) => void;
}

/** A name to subscribe to. Whatever is of this kind reaches the subscriber as a `T`. */
export interface Kind<T> extends Role<T> {
  /** Never set: it only carries the type. */
  readonly member?: T;
}

export function kind<T>(name: string): Kind<T> {
  return Object.freeze({ key: Symbol(), name });
}

/** A promise that a body keeps its look, and its velocity until something pushes it, which makes it far cheaper. */
export const STEADY = kind<Body>("steady");

/** One interest of a class. `other` is a member of `kind`, or for "counts" the number of members. */
export interface Subscription<Self extends Thing = Thing> {
  readonly how: "touches" | "meets" | "counts";
  readonly kind: Role<never>;
  react(self: Self, other: Thing | number, transaction: Transaction): void;
}

type Handler<Self, Other> = (self: Self, other: Other, transaction: Transaction) => void;

/** Called for each solid of the kind that is hitting this one. Where two of these fit, the first is called. */
export function touches<Self extends Solid, Other extends Solid>(
  kind: Kind<Other>,
  react: Handler<Self, Other>,
): Subscription<Self> {
  return Object.freeze({ how: "touches", kind, react });
}

/** Called once a cycle for each member of the kind, wherever it is, in no promised order. */
export function meets<Self extends Thing, Other extends Thing>(
  kind: Kind<Other>,
  react: Handler<Self, Other>,
): Subscription<Self> {
  return Object.freeze({ how: "meets", kind, react });
}

/** Called with the number of members of the kind: in its first cycle, and in each where that has changed. */
export function counts<Self extends Thing>(kind: Role<never>, react: Handler<Self, number>): Subscription<Self> {
  return Object.freeze({ how: "counts", kind, react });
}

/** What all objects of one class are, and what they care about. Made once, so that it stays in ROM. */
export class Nature<Self extends Thing = Thing> {
  /** Stands for the class in a mix's tables, where XS finds a symbol far sooner than a script could search. */
  readonly key = Symbol();
  readonly steady: boolean;
  /** Its subscriptions by `meets` and `counts`, if it has any. */
  readonly watches: readonly Subscription[] | undefined;
  private readonly touches: readonly Subscription[];
  /** By the `key` of each of its kinds. */
  private readonly isOf: Readonly<Record<symbol, true | undefined>>;
  readonly kinds: readonly Role<never>[];
  readonly subscriptions: readonly Subscription[];
  /** The nature of an object of this class that has been pushed. */
  readonly unsteady: Nature;

  constructor(kinds: readonly Role<Self>[], ...subscriptions: Subscription<Self>[]) {
    this.kinds = Object.freeze(kinds);
    this.subscriptions = Object.freeze(subscriptions);
    const watches = subscriptions.filter((it) => it.how !== "touches");
    this.watches = watches.length > 0 ? Object.freeze(watches) : undefined;
    this.touches = Object.freeze(subscriptions.filter((it) => it.how === "touches"));
    this.isOf = Object.freeze(Object.fromEntries(kinds.map((it) => [it.key, true])));
    this.steady = this.is(STEADY);
    this.unsteady = this.steady ? Object.create(this, { steady: { value: false } }) : this;
    Object.freeze(this.unsteady);
    Object.freeze(this);
  }

  is(kind: Role<never>): boolean {
    return this.isOf[kind.key] === true;
  }

  /** The subscription, if any, that a touch from the other would call. */
  reactionTo(other: Nature): Subscription | undefined {
    for (let i = 0, subscription; (subscription = this.touches[i]); i++) {
      if (other.isOf[subscription.kind.key]) return subscription;
    }
    return undefined;
  }
}
