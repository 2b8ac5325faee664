import { BUTTONS, type Chord } from "../ports";
import { POLL_MS } from "./contact";
import type { Debouncer } from "./debouncer";
import { chordMask, type Wiring } from "./wiring";

// Numbers, because XS makes garbage of a string each time that it meets it.
const APART = 0;
const WAITING = 1;
const HELD = 2;

/** A chord of the board, and how far the player has got with it. */
class ChordState {
  readonly mask: number;
  readonly next: ChordState | undefined;
  readonly control: number;
  state = APART;
  since = 0;
  readonly holdMs: number;

  constructor(chord: Chord, wiring: Wiring, next: ChordState | undefined) {
    this.mask = chordMask(chord, wiring);
    this.next = next;
    this.control = BUTTONS[chord.control];
    // A hold is timed from the poll before it began, and one that is just long enough can end right before another.
    this.holdMs = (chord.holdMs ?? 0) - POLL_MS + 1;
  }
}

/** Which controls the closed switches work. A chord takes its switches from smaller chords and from their own controls. */
export class ControlMap {
  /** The switches that were down at the last update. */
  down = 0;
  held = 0;
  /** A chord's hold is being timed. */
  waiting = false;
  /** Largest first. */
  private readonly chords: ChordState | undefined;
  /** The switches whose mask is not simply their controls' bits. The others need no look-up, which saves 1,200 each. */
  private readonly mapped: number;
  private readonly debouncer: Debouncer;
  /** The switches that chords have taken, and the controls that those chords hold. */
  private taken = 0;
  private chorded = 0;

  constructor(wiring: Wiring, debouncer: Debouncer) {
    const { contacts } = (this.debouncer = debouncer);
    this.mapped = wiring.switches.reduce((all, { mask }) => (contacts[mask].controls === mask ? all : all | mask), 0);
    this.chords = [...wiring.chords]
      .sort((a, b) => a.switches.length - b.switches.length)
      .reduce<ChordState | undefined>((next, chord) => new ChordState(chord, wiring, next), undefined);
  }

  /** Returns the controls just pressed. A switch that a broken chord hands back is held again, but not pressed again. */
  update(down: number, seenAt: number): number {
    const pressed = this.chords ? this.playChords(down, seenAt) : 0;
    const free = down & ~this.taken;
    const fresh = free & ~this.down;
    this.down = down;
    this.held = this.chorded | (free & this.mapped ? this.controlsOf(free) : free);
    return pressed | (fresh & this.mapped ? this.controlsOf(fresh) : fresh);
  }

  private controlsOf(switches: number): number {
    let controls = switches & ~this.mapped;
    for (switches &= this.mapped; switches; switches &= switches - 1) {
      controls |= this.debouncer.contacts[switches & (0 - switches)].controls;
    }
    return controls;
  }

  private playChords(down: number, seenAt: number): number {
    let pressed = 0;
    this.taken = this.chorded = 0;
    this.waiting = false;
    for (let chord = this.chords; chord; chord = chord.next) {
      const mask = chord.mask;
      if ((down & mask) !== mask) {
        chord.state = APART;
        continue;
      }
      if (chord.state === APART) {
        chord.state = WAITING;
        chord.since = this.debouncer.closedAt;
      }
      if (chord.state === WAITING) {
        // A switch that has been let go stays down while it settles, and that must not count towards a hold.
        if (chord.holdMs > 0 && (mask & ~this.debouncer.raw || ((seenAt - chord.since) | 0) < chord.holdMs)) {
          this.waiting = true;
          continue;
        }
        chord.state = HELD;
        if ((this.taken & mask) === 0) pressed |= chord.control;
      }
      if (this.taken & mask) continue;
      this.chorded |= chord.control;
      this.taken |= mask;
    }
    return pressed;
  }
}
