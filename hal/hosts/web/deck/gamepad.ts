import { type Action, onSecondStick } from "./actions";
import type { Bindings, Device, Layout } from "./bindings";

type State = Pick<Gamepad, "id" | "mapping" | "buttons" | "axes">;

/** How far an axis must lean, out of 1, to count. */
const LEAN = 0.5;
/** A hat rests beyond 1 on its axis, and goes clockwise from up in seven steps from -1 to 1. */
const HAT_AT_REST = 1.1;
const HAT = ["up", "up right", "right", "down right", "down", "down left", "left", "up left"];

const buttons = (...indices: number[]): string[] => indices.map((it) => `button ${it}`);

const STANDARD_NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    "A,B,X,Y,LB,RB,LT,RT,Back,Start,L3,R3,D-pad ↑,D-pad ↓,D-pad ←,D-pad →,Home"
      .split(",")
      .map((name, index) => [`button ${index}`, name]),
  ),
  "axis 0-": "Stick ←",
  "axis 0+": "Stick →",
  "axis 1-": "Stick ↑",
  "axis 1+": "Stick ↓",
};

/** Every pad that the browser knows the layout of. */
const STANDARD_PAD: Device = {
  id: "gamepad",
  defaults: {
    left: [...buttons(14), "axis 0-"],
    right: [...buttons(15), "axis 0+"],
    thrust: buttons(1, 7, 12),
    fire: buttons(0, 5),
    hyperspace: buttons(2, 3),
    start1: buttons(9),
    start2: buttons(4),
    coin: buttons(8),
    pause: buttons(11),
  },
  nameOf: (input) => STANDARD_NAMES[input] ?? input,
};

/** A guess at any other pad. Its D-pad is a hat, or its first two axes, or its last two. */
function guessedLayout(axes: number): Layout {
  const pairs = axes >= 4 ? [0, axes - 2] : [0];
  const lean = (axis: number, sign: string): string[] => pairs.map((first) => `axis ${first + axis}${sign}`);
  return {
    left: [...lean(0, "-"), "hat left"],
    right: [...lean(0, "+"), "hat right"],
    thrust: [...buttons(1), ...lean(1, "-"), "hat up"],
    fire: buttons(0, 2, 5),
    hyperspace: buttons(3),
    start1: buttons(9, 7),
    start2: buttons(4),
    coin: buttons(8, 6),
  };
}

/** One gamepad, read as a list of named inputs. */
export class Pad {
  readonly device: Device;
  /** From 1. It has none until it is first used, since a browser also lists such things as headsets. */
  player: number | undefined;
  held: string[] = [];
  private readonly hats = new Set<number>();
  /** An axis counts once it has been seen in the middle. One that rests at an end is a trigger, or is not wired. */
  private readonly centred = new Set<number>();

  constructor({ id, mapping, axes }: State) {
    const guessed = { id: `gamepad ${id}`, defaults: guessedLayout(axes.length), nameOf: (input: string) => input };
    this.device = mapping === "standard" ? STANDARD_PAD : guessed;
  }

  /** The inputs that are held. */
  read(state: State): string[] {
    const pressed = state.buttons.flatMap((it, index) => (it.pressed ? buttons(index) : []));
    return [...pressed, ...state.axes.flatMap((value, axis) => this.readAxis(axis, value))];
  }

  private readAxis(axis: number, value: number): string[] {
    if (value > HAT_AT_REST) this.hats.add(axis);
    if (this.hats.has(axis)) return (HAT[Math.round((value + 1) * 3.5)]?.split(" ") ?? []).map((way) => `hat ${way}`);
    if (Math.abs(value) <= LEAN) this.centred.add(axis);
    else if (this.centred.has(axis) || this.device === STANDARD_PAD) return [`axis ${axis}${value < 0 ? "-" : "+"}`];
    return [];
  }
}

/** Polls the gamepads that are plugged in, once a refresh. */
export class Gamepads {
  /** The kind that was used last. */
  latest = STANDARD_PAD;
  /** While this is set, it is told of each press in place of `hold`. */
  listener: ((input: string) => void) | undefined;
  /** By index. */
  private readonly pads = new Map<number, Pad>();
  /** The player that each pad last had, by its index and name. */
  private readonly lastPlayers = new Map<string, number>();

  /** `hold` is called whenever what a pad holds changes. */
  constructor(
    private readonly bindings: Bindings,
    private readonly hold: (index: number, actions: Action[]) => void,
    signal?: AbortSignal,
  ) {
    const poll = (): void => {
      if (signal?.aborted) return;
      requestAnimationFrame(poll);
      // A page on plain http may not be told of gamepads.
      const states = navigator.getGamepads?.().filter((it) => it !== null) ?? [];
      for (const index of this.pads.keys()) {
        if (states.some((it) => it.index === index)) continue;
        this.pads.delete(index);
        hold(index, []);
      }
      for (const state of states) this.read(state);
    };
    requestAnimationFrame(poll);
  }

  private read(state: Gamepad): void {
    const pad = this.pads.get(state.index) ?? new Pad(state);
    this.pads.set(state.index, pad);
    const before = pad.held;
    pad.held = pad.read(state);
    if (pad.held.join() === before.join()) return;
    pad.player ??= this.playerFor(`${state.index} ${state.id}`);
    const actions = this.listener ? [] : pad.held.flatMap((input) => this.bindings.actionOf(pad.device, input) ?? []);
    this.hold(state.index, pad.player === 2 ? actions.map(onSecondStick) : actions);
    const pressed = pad.held.find((input) => !before.includes(input));
    if (pressed) this.latest = pad.device;
    if (pressed) this.listener?.(pressed);
  }

  /** The one that it had before it dropped out, or else the first who has no pad. A third pad is player 1's too. */
  private playerFor(key: string): number {
    const taken = [...this.pads.values()].map((it) => it.player);
    const player = [this.lastPlayers.get(key) ?? 1, 1, 2].find((it) => !taken.includes(it)) ?? 1;
    this.lastPlayers.set(key, player);
    return player;
  }
}
