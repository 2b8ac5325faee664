import type { BoardSwitch } from "../../../board/board";
import type { Control, Wiring } from "../../../ports";
import { PressQueue } from "../../press-queue";
import { maskFor } from "../../virtual/recording/recording";
import { type Action, isControl, onFirstStick } from "./actions";
import { Bindings, followPreferences } from "./bindings";
import { DeckView } from "./deck-view";
import { Gamepads } from "./gamepad";
import { followKeyboard } from "./keyboard";
import { RemapDialog } from "./remap-dialog";
import { Spinner } from "./spinner";

export type Source = "key" | "gamepad" | "pointer";

export interface DeckOptions {
  /** What the board's file says of each switch. */
  readonly parts?: Readonly<Record<string, BoardSwitch>>;
  /** Stops it listening. */
  readonly signal?: AbortSignal;
}

/** A board's controls, worked by keyboard, gamepad, mouse and touch. */
export class Deck {
  readonly bindings = new Bindings();
  readonly view: DeckView;
  readonly remapping: RemapDialog;
  readonly spinner: Spinner | undefined;
  /** Told of each press as it is made. */
  onPress: (action: Action, source: Source) => void = () => {};
  private readonly presses: PressQueue;
  private readonly holding = new Map<string, readonly Action[]>();

  /** The visitor can choose keys for `actions`. */
  constructor(
    readonly wiring: Wiring,
    actions: readonly Action[],
    { parts = {}, signal }: DeckOptions = {},
  ) {
    const { bindings } = this;
    this.presses = new PressQueue(wiring.switches);
    this.view = new DeckView(wiring, parts, bindings, (holder, mask) => this.touch(holder, mask), signal);
    this.spinner = wiring.countsPerTurn ? new Spinner(wiring.countsPerTurn) : undefined;
    if (this.spinner) this.view.addSpinner(this.spinner.element);
    const gamepads = new Gamepads(bindings, (index, held) => this.press(`gamepad ${index}`, held, "gamepad"), signal);
    this.remapping = new RemapDialog(actions, bindings, gamepads, signal);
    followPreferences(() => bindings.reload(), signal);
    followKeyboard(bindings, (code, held) => this.press(code, held, "key"), signal);
    this.useSticks(maskFor("fire2", wiring) ? 2 : 1);
  }

  /** With one stick in use, the second player's keys and gamepad work it too, and their buttons are not shown. */
  useSticks(sticks: 1 | 2): void {
    if (sticks === this.view.sticksInUse) return;
    this.view.showSticks(sticks);
    this.holding.forEach((actions, holder) => this.hold(holder, actions.filter(isControl)));
  }

  /** The masks of the switches that are being worked at `now`, in milliseconds. Call it every few of them. */
  read(now: number): number {
    const worked = this.presses.read(now);
    this.view.light(worked);
    return worked;
  }

  /** Shows what a recording is doing. */
  showHeld(controls: readonly Control[], spun: number): void {
    this.view.light(this.maskOf(...controls));
    this.spinner?.show(spun);
  }

  /** From now on `holder` holds these controls, and no others. */
  hold(holder: string, controls: readonly Control[]): void {
    const spins = (control: Control): number => Number(!this.maskOf(control) && this.inUse(controls).includes(control));
    this.presses.hold(holder, this.maskOf(...controls));
    this.spinner?.hold(holder, spins("right") - spins("left"));
  }

  /** Whether a press of one of these is still on its way to the cabinet. */
  isBusy(controls: readonly Control[], now: number): boolean {
    return this.presses.isBusy(this.maskOf(...controls), now);
  }

  /** Forgets every press but coins and those still held, so that `read` can start again on another clock. */
  reset(): void {
    this.presses.reset();
    this.spinner?.reset();
  }

  letGo(): void {
    this.holding.clear();
    this.presses.letGo();
    this.spinner?.letGo();
  }

  private press(holder: string, actions: readonly Action[], source: Source): void {
    const fresh = actions.filter((action) => !this.holding.get(holder)?.includes(action));
    this.holding.set(holder, actions);
    this.hold(holder, actions.filter(isControl));
    for (const action of new Set(fresh)) this.onPress(action, source);
  }

  private touch(holder: string, mask: number): void {
    this.presses.hold(holder, mask);
    for (const it of this.wiring.switches) if (mask & it.mask) this.onPress(it.controls[0], "pointer");
  }

  private inUse(controls: readonly Control[]): readonly Control[] {
    return this.view.sticksInUse === 2 ? controls : controls.map(onFirstStick);
  }

  private maskOf(...controls: Control[]): number {
    return this.inUse(controls).reduce((all, control) => all | maskFor(control, this.wiring), 0);
  }
}
