import { expect } from "vitest";
import { CATALOGUE } from "../../../hal/hosts/games";
import { blindPorts } from "../../../hal/hosts/virtual/replay";
import { Rig, type RigPorts } from "../../../hal/hosts/virtual/rig";
import { tenSwitches, type Wiring, wiringOf } from "../../../hal/input/wiring";
import type { Control, PanelSettings, Reading, ServicePage } from "../../../hal/ports";
import { Thing } from "../../../src/core/thing";
import type { Screen } from "../../../src/kit/status";
import { FakeFlash } from "./fake-flash";
import { recover } from "./saved-states";

export const THREE_BUTTONS = wiringOf({
  switches: { left: {}, right: {}, fire: { controls: ["fire", "start1"] } },
  chords: [
    { switches: ["left", "right"], control: "thrust" },
    { switches: ["left", "right", "fire"], control: "hyperspace", holdMs: 150 },
  ],
});

/** 2,400 counts a turn, so 100 to a step through a list. */
export const WITH_SPINNER = { ...tenSwitches(), countsPerTurn: 2400 };

/** One game in which nothing happens, for tests that wait for minutes. */
const still = { ...CATALOGUE.games[0], name: "still", quarter: class extends Thing {}, demo: false };
export const STILL = { ...CATALOGUE, games: [still] };

export interface Setup {
  set?: Record<string, string | number>;
  flash?: FakeFlash;
  wiring?: Wiring;
  seed?: number;
  restartCause?: string;
  /** Closed at power-on. */
  holding?: Control;
  panel?: [width: number, height: number];
  catalogue?: RigPorts["catalogue"];
  serial?: RigPorts["serial"];
}

/** A person at the buttons of a rig, who notes what its ports are told. */
export class Arcade {
  readonly flash: FakeFlash;
  readonly rig: Rig;
  readonly system;
  readonly display;
  /** What the service screen is showing, and all that it has shown. */
  page: ServicePage | undefined;
  readonly pages: ServicePage[] = [];
  /** The cues that were given while the volume was up. */
  heard = 0;
  frameMs = () => 5;
  readings: Reading[] = [];
  private readonly slots = [];
  private spun = 0;
  private closed = 0;
  private readonly wiring: Wiring;

  constructor({ set = {}, flash = new FakeFlash(), wiring = tenSwitches(), holding, ...setup }: Setup = {}) {
    const { seed = 1, restartCause, panel: [width, height] = [320, 240], catalogue, serial } = setup;
    this.flash = flash;
    this.wiring = wiring;
    if (holding) this.down(holding);
    const ports = blindPorts({ seed, panel: { width, height } });
    const { display, sprites } = ports;
    const { configure } = display;
    this.system = Object.assign(ports.system, { restartCause });
    this.display = Object.assign(display, {
      configure: (panel: PanelSettings) => configure((this.display.panel = panel)),
      setBrightness: (percent: number) => (this.display.brightness = percent),
    });
    const frameTimes: number[] = [];
    sprites.present = () => frameTimes.push(this.frameMs());
    sprites.write = (slot, line) => (this.slots[slot] = line);
    sprites.takeFrameTime = () => frameTimes.shift();
    const serviceScreen = {
      show: (page: ServicePage) => void this.pages.push((this.page = page)),
      hide: () => void (this.page = undefined),
    };
    this.rig = new Rig(
      {
        ...ports,
        serviceScreen,
        catalogue,
        serial,
        store: flash,
        wiring: { ...wiring, readings: () => this.readings },
      },
      Object.assign(() => this.closed, { spun: () => this.spun }),
      Object.fromEntries(Object.entries(set).map(([name, value]) => [name, String(value)])),
    );
    const { cabinet } = this;
    const step = cabinet.step.bind(cabinet);
    cabinet.step = (input) => {
      step(input);
      if (cabinet.volume.level > 0) this.heard |= cabinet.volume.cues.pending;
    };
    this.frame();
  }

  get cabinet() {
    return this.rig.firmware.cabinet;
  }

  get now() {
    return this.rig.nextFrameAt;
  }

  get status() {
    return this.cabinet.status;
  }

  /** The lines of text that the players see. */
  get lines() {
    return this.slots.filter(Boolean);
  }

  get text() {
    return this.lines.map((it) => it.text.toUpperCase()).join(" ");
  }

  /** What would be found if the power were cut now. */
  get stored() {
    return recover(this.flash);
  }

  /** The rows that would be found in a table. */
  storedRows(table = "classic/arcade") {
    return this.stored.openTable(table).rows;
  }

  /** Cuts the power and switches on again. */
  restart(setup: Setup = {}) {
    return new Arcade({ wiring: this.wiring, flash: this.flash.copy(), ...setup });
  }

  frame() {
    this.rig.step();
  }

  wait(seconds: number) {
    for (let frames = Math.round(seconds * 60); frames > 0; frames--) this.frame();
    return this;
  }

  /** Returns the seconds that it took. */
  until(goal: Screen | (() => unknown), limit = 600) {
    const reached = typeof goal === "string" ? () => this.status.screen === goal : goal;
    let frames = 0;
    for (; !reached(); frames++) {
      if (frames > limit * 60) throw new Error(`Still waiting for ${goal}, on the ${this.status.screen} screen`);
      this.frame();
    }
    return frames / 60;
  }

  down(name: string) {
    this.closed |= this.maskOf(name);
    return this;
  }

  up(name: string) {
    this.closed &= ~this.maskOf(name);
    return this;
  }

  /** Each for 50 ms, with 50 ms between. */
  press(...names: string[]) {
    for (const name of names) this.down(name).wait(0.05).up(name).wait(0.05);
    return this;
  }

  /** Turns the spinner by so many counts, within one tick. */
  spin(counts: number) {
    this.spun += counts;
    this.frame();
    return this;
  }

  /** Works the service menu as an operator would: moves to each row in turn, and presses fire. */
  choose(...labels: string[]) {
    for (const label of labels) {
      expect(this.page?.rows.map((it) => it.label)).toContain(label);
      while (this.page?.rows[this.page.selected].label !== label) this.press("right");
      this.press("fire");
    }
    return this;
  }

  /** The service page's rows, as an object. */
  get rows() {
    return Object.fromEntries(this.page?.rows.map((it) => [it.label, it.value]) ?? []);
  }

  /** Turns and fires until the player has scored, so that the game will earn a row. */
  score() {
    const score = this.status.game?.scorecard.score ?? 0;
    this.down("left");
    while (this.status.game?.scorecard.score === score) this.press("fire");
    return this.up("left");
  }

  /** Flies flat out, which loses ships quickly, until the goal. */
  crash(goal: Screen | (() => unknown)) {
    const chord = this.wiring === THREE_BUTTONS ? ["left", "right"] : ["thrust"];
    for (const name of chord) this.down(name);
    this.until(goal);
    for (const name of chord) this.up(name);
    return this;
  }

  private maskOf(name: string) {
    const found = this.wiring.switches.find((it) => it.name === name);
    if (!found) throw new Error(`This board has no ${name} switch`);
    return found.mask;
  }
}

/** A cabinet on free play whose first ship is out. */
export function playing(start: "start1" | "start2" = "start1", setup: Setup = {}) {
  const arcade = new Arcade({ ...setup, set: { coinage: "free", ships: 2, ...setup.set } }).press(start);
  arcade.until(() => arcade.cabinet.mode === "play" && arcade.status.game?.scorecard.inPlay);
  return arcade;
}

/** A cabinet that has just asked for a lone player's initials. */
export function signing(setup?: Setup) {
  return playing("start1", setup).score().crash("initials").wait(0.6);
}
