/* global Behavior, Column, Container, Label, RoundContent, blendColors */

/**
 * Rows 0 to 2 run down the left of the monitor, and 3 to 5 down its right.
 * `keys` are characters, and macOS gives its arrow keys private ones.
 */
export const CONTROLS = {
  start1: { row: 0, label: "1 PLAYER", colour: "#3ddc73", size: 34, keys: "1" },
  start2: { row: 0, label: "2 PLAYERS", colour: "#3ddc73", size: 34, keys: "2" },
  left: { row: 1, label: "LEFT", colour: "#e9e6f2", size: 54, keys: "a\uf702" },
  right: { row: 1, label: "RIGHT", colour: "#e9e6f2", size: 54, keys: "d\uf703" },
  service: { row: 2, label: "SERVICE", colour: "#9b98a8", size: 24, keys: "9" },
  slam: { row: 2, label: "SLAM", colour: "#9b98a8", size: 24, keys: "0" },
  coin: { row: 3, label: "COIN", colour: "#ff6a14", size: 40, keys: "c5" },
  thrust: { row: 4, label: "THRUST", colour: "#2fa8ff", size: 54, keys: "w\uf700" },
  fire: { row: 4, label: "FIRE", colour: "#ff3446", size: 54, keys: " " },
  hyperspace: { row: 5, label: "HYPERSPACE", colour: "#ffc21f", size: 44, keys: "s\uf701" },
};

class ButtonBehavior extends Behavior {
  onCreate(column, { mask }) {
    this.mask = mask;
  }

  onTouchBegan(column) {
    column.bubble("onHold", "mouse", this.mask);
  }

  onTouchEnded(column) {
    column.bubble("onHold", "mouse", 0);
  }

  onSwitches(column, closed) {
    for (let part = column.first.first; part; part = part.next) part.state = closed & this.mask ? 1 : 0;
  }
}

/** A plunger in a ring, which lights while its switch is closed, over the names of the controls that it works. */
export function button(it) {
  const { colour, size } = CONTROLS[it.controls[0]];
  const disc = (across, fill, place) =>
    new RoundContent(null, {
      width: across,
      height: across,
      radius: across / 2,
      skin: { fill, stroke: fill },
      ...place,
    });
  const shade = (by) => blendColors(by, colour, "black");
  const tint = (by) => blendColors(by, colour, "white");
  const parts = [
    disc(size, [shade(0.6), colour]),
    disc(size - 8, [shade(0.25), tint(0.5)]),
    disc(size - 14, [colour, tint(0.9)]),
  ];
  const style = { font: "bold 10px Open Sans", color: "#f4ecd8", horizontal: "center" };
  const names = it.controls.map((control) => new Label(null, { height: 13, style, string: CONTROLS[control].label }));
  return new Column(it, {
    width: 70,
    top: 14,
    active: true,
    Behavior: ButtonBehavior,
    contents: [new Container(null, { width: size, height: 58, contents: parts }), ...names],
  });
}
