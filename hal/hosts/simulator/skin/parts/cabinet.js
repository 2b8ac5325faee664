/* global Column, Container, Content, Row, RoundContent, application, system */
import { ButtonsRow, ControlsColumn, InfoRow } from "ControlsPane";
import { DeviceBehavior, DeviceContainer, DeviceScreen } from "DevicePane";
import { button, CONTROLS } from "./buttons.js";

// With a panel of up to 320 pixels, the cabinet fills mcsim's window at the size that it first opens.
const WIDTH = 640;
const MARQUEE_HEIGHT = 56;
const DECK_HEIGHT = 344;
const WING_WIDTH = 160;
const BEZEL = 12;

const MOST_FAULTS = 5;

/** Tells the firmware which switches are closed, and hears from it which there are and how bright the panel is. */
class CabinetBehavior extends DeviceBehavior {
  faults = 0;
  holders = new Map();
  wiring = { switches: [], chords: [] };

  onCreate(container, device) {
    super.onCreate(container, device);
    const [left, bezel, right] = [0, 1, 2].map((index) => container.first.last.content(index));
    this.screen = bezel.last;
    this.rows = [left, right].flatMap((wing) => [0, 1, 2].map((index) => wing.content(index)));
  }

  onDisplaying(container) {
    if (container.container.width < container.first.width) application.defer("doToggleControls");
  }

  onJSON(container, { wiring, port, brightness }) {
    if (brightness !== undefined) this.screen.transparency = 1 - brightness / 100;
    if (!wiring) return;
    this.wiring = wiring;
    this.url = port && `http://127.0.0.1:${port}/`;
    this.address.string = this.url || 'Served by "rubble sim"';

    for (const { row } of Object.values(CONTROLS)) this.rows[row].empty();
    for (const [control, { row }] of Object.entries(CONTROLS)) {
      for (const it of wiring.switches) if (it.controls[0] === control) this.rows[row].add(button(it));
    }
  }

  onHold(container, holder, mask) {
    this.holders.set(holder, mask);
    const closed = [...this.holders.values()].reduce((all, one) => all | one);
    container.distribute("onSwitches", closed);
    this.postMessage(container, String(closed));
  }

  // mcsim passes keys on only under macOS.
  onKeyDown(container, key) {
    const control = Object.keys(CONTROLS).find((it) => CONTROLS[it].keys.includes(key.toLowerCase()));
    const { switches, chords } = this.wiring;
    const own = switches.find(({ controls }) => controls.includes(control));
    const names = own ? [own.name] : (chords.find((chord) => chord.control === control)?.switches ?? []);
    const mask = switches.reduce((all, it) => (names.includes(it.name) ? all | it.mask : all), 0);
    this.onHold(container, key.toLowerCase(), mask);
  }

  onKeyUp(container, key) {
    this.onHold(container, key.toLowerCase(), 0);
  }

  onOpenPanel() {
    if (this.url) system.launchURL(this.url);
  }

  onRestart() {
    application.defer("doReloadFile");
  }

  /** A board restarts after a fault, and so does this. If they keep coming, mcsim stops and names the last. */
  onAbort() {
    if (++this.faults > MOST_FAULTS) return false;
    this.onRestart();
    return true;
  }
}

/** Three rows for buttons, beside the monitor. */
function wing() {
  const contents = [0, 1, 2].map(() => new Row(null, { height: 104 }));
  return new Column(null, { left: 0, right: 0, contents });
}

function monitor(device, width, height) {
  const frame = (margin, radius, skin) =>
    new RoundContent(null, { width: width + 2 * margin, height: height + 2 * margin, radius, border: 1, skin });
  const contents = [
    frame(9, 12, { fill: "#0b0a14", stroke: "#ff7a1a" }),
    frame(3, 4, { fill: "black", stroke: "#23203c" }),
    new DeviceScreen(device, { width, height }),
  ];
  return new Container(null, { contents });
}

/** A device for mcsim, with a panel of this size. */
export function cabinet(width, height) {
  const deck = { width: Math.max(WIDTH, width + 2 * WING_WIDTH), height: Math.max(DECK_HEIGHT, height + 2 * BEZEL) };
  const marquee = {
    texture: { base: import.meta.uri, path: "marquee.png" },
    x: 0,
    y: 0,
    width: WIDTH,
    height: MARQUEE_HEIGHT,
  };
  return {
    title: "Rubble",
    applicationName: ".*",
    ControlsTemplate: ControlsColumn.template(() => ({
      contents: [
        ButtonsRow({ label: "Power", buttons: [{ event: "onRestart", label: "Restart" }] }),
        ButtonsRow({ label: "Keys and gamepad", buttons: [{ event: "onOpenPanel", label: "Open" }] }),
        InfoRow({ label: "", name: "address", value: "" }),
      ],
    })),
    DeviceTemplate: DeviceContainer.template((device) => ({
      Behavior: CabinetBehavior,
      contents: [
        new Column(null, {
          width: deck.width,
          contents: [
            new Content(null, { skin: marquee }),
            new Row(null, {
              ...deck,
              skin: { fill: "#241d62", stroke: "#ffc933", borders: { top: 2 } },
              contents: [wing(), monitor(device, width, height), wing()],
            }),
          ],
        }),
      ],
    })),
  };
}
