import { BUTTONS } from "../../src/cabinet/buttons";
import type { Chord } from "../ports";
import type { Contacts } from "./contact";
import type { Wiring } from "./wiring";

/** A chord of the board, and how far the player has got with it. */
class Fingering {
  readonly mask: number;
  readonly next: Fingering | undefined;
  readonly control: number;
  state: "apart" | "waiting" | "held" = "apart";
  since = 0;
  readonly holdMs: number;

  constructor(chord: Chord, wiring: Wiring, next: Fingering | undefined) {
    this.mask = wiring.switches.reduce((mask, it) => (chord.switches.includes(it.name) ? mask | it.mask : mask), 0);
    this.next = next;
    this.control = BUTTONS[chord.control];
    // A hold that is just long enough can begin right after one sample and end right before another.
    this.holdMs = (chord.holdMs ?? 0) - 2 * wiring.periodMs + 1;
  }
}

/** Which controls the closed switches work. A chord takes its switches from smaller chords and from their own controls. */
export class ControlMap {
  held = 0;
  /** A chord's hold is being timed. */
  waiting = false;
  /** The switches that were down at the last update. */
  down = 0;
  private readonly contacts: Contacts;
  /** Largest first. */
  private readonly chords: Fingering | undefined;

  constructor(wiring: Wiring, contacts: Contacts) {
    this.contacts = contacts;
    this.chords = [...wiring.chords]
      .sort((a, b) => a.switches.length - b.switches.length)
      .reduce<Fingering | undefined>((next, chord) => new Fingering(chord, wiring, next), undefined);
  }

  /** Returns the controls just pressed. A switch that a broken chord hands back is held again, but not pressed again. */
  update(down: number, raw: number, now: number): number {
    const fresh = down & ~this.down;
    let free = down;
    let held = 0;
    let pressed = 0;
    this.down = down;
    this.waiting = false;
    for (let chord = this.chords; chord; chord = chord.next) {
      const mask = chord.mask;
      if ((down & mask) !== mask) {
        chord.state = "apart";
        continue;
      }
      if (chord.state === "apart") {
        chord.state = "waiting";
        chord.since = now;
      }
      const available = (free & mask) === mask;
      if (chord.state === "waiting") {
        // A switch that has been let go stays down while it settles, and that must not count towards a hold.
        if (chord.holdMs > 0 && ((raw & mask) !== mask || ((now - chord.since) | 0) < chord.holdMs)) {
          this.waiting = true;
          continue;
        }
        chord.state = "held";
        if (available) pressed |= chord.control;
      }
      if (!available) continue;
      held |= chord.control;
      free ^= mask;
    }
    while (free !== 0) {
      const mask = free & (0 - free);
      const controls = this.contacts[mask].controls;
      free ^= mask;
      held |= controls;
      if (fresh & mask) pressed |= controls;
    }
    this.held = held;
    return pressed;
  }
}
