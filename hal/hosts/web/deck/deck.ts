import type { BoardSwitch } from "../../../board/board";
import type { Control, Wiring } from "../../../ports";
import { maskFor } from "../../virtual/recording/tape";
import { type Action, isControl } from "./actions";
import { Bindings } from "./bindings";
import { PressQueue } from "../../press-queue";
import { element, keepClicksFromFocusing } from "../dom";
import { DeckView } from "./deck-view";
import { Gamepads } from "./gamepad";
import { followKeyboard } from "./keyboard";
import { RemapDialog } from "./remap-dialog";
import { Spinner } from "./spinner";

export type Source = "key" | "gamepad" | "pointer";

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

  /** The visitor can choose keys for `actions`. `parts` is what the board's file says of each switch. */
  constructor(
    readonly wiring: Wiring,
    actions: readonly Action[],
    parts: Readonly<Record<string, BoardSwitch>> = {},
  ) {
    const { bindings } = this;
    this.presses = new PressQueue(wiring.switches);
    this.view = new DeckView(wiring, parts, bindings, (holder, mask) => this.touch(holder, mask));
    if (wiring.countsPerTurn) {
      this.spinner = new Spinner(wiring.countsPerTurn);
      const turns = (["left", "right"] as const).filter((control) => !this.maskOf(control));
      this.view.steering.prepend(element("span", "dial", this.spinner.element, ...this.view.caption(turns)));
    }
    const gamepads = new Gamepads((index, device, inputs) => {
      const held = inputs.flatMap((input) => bindings.actionOf(device, input) ?? []);
      this.press(`gamepad ${index}`, held, "gamepad");
    });
    this.remapping = new RemapDialog(actions, bindings, gamepads);
    followKeyboard(bindings, (code, held) => this.press(code, held, "key"));
    keepClicksFromFocusing();
  }

  /** The masks of the switches that are being worked at `now`, in milliseconds. Call it every few of them. */
  read(now: number): number {
    const worked = this.presses.read(now);
    this.view.light(worked);
    return worked;
  }

  /** The spinner's counts since `reset`. */
  spun(now: number): number {
    const counts = this.spinner?.read(now) ?? 0;
    this.spinner?.show(counts);
    return counts;
  }

  /** Shows what other hands than the visitor's are doing. */
  showHeld(controls: readonly Control[], spun: number): void {
    this.view.light(controls.reduce((all, control) => all | this.maskOf(control), 0));
    this.spinner?.show(spun);
  }

  /** From now on `holder` holds these controls, and no others. */
  hold(holder: string, controls: readonly Control[]): void {
    const mask = controls.reduce((all, control) => all | this.maskOf(control), 0);
    const spins = (control: Control): number => Number(controls.includes(control) && !this.maskOf(control));
    this.presses.hold(holder, mask);
    this.spinner?.hold(holder, spins("right") - spins("left"));
  }

  /** Whether a press of one of these is still on its way to the cabinet. */
  isBusy(controls: readonly Control[], now: number): boolean {
    return controls.some((control) => this.presses.isBusy(this.maskOf(control), now));
  }

  /** Forgets every press but those that are still held, so that `read` can start again on another clock. */
  reset(): void {
    this.presses.reset();
    this.spinner?.reset();
  }

  letGo(): void {
    this.presses.letGo();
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

  private maskOf(control: Control): number {
    return maskFor(control, this.wiring);
  }
}
