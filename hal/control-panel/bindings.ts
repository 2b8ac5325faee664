import type { Control } from "../ports";

interface Binding {
  readonly label: string;
  /** What is printed on the first key. Those were chosen to stand in the same place on most layouts. */
  readonly keycap: string;
  /** Physical keys, as `KeyboardEvent.code`. */
  readonly keys: readonly string[];
  /** Buttons of the standard gamepad. */
  readonly pad: readonly number[];
}

/** In the order of the buttons on the panel. */
export const BINDINGS: Readonly<Record<Control, Binding>> = {
  left: { label: "Left", keycap: "←", keys: ["ArrowLeft", "KeyA"], pad: [14] },
  right: { label: "Right", keycap: "→", keys: ["ArrowRight", "KeyD"], pad: [15] },
  start1: { label: "1 player", keycap: "1", keys: ["Digit1", "Numpad1"], pad: [9] },
  hyperspace: { label: "Hyperspace", keycap: "↓", keys: ["ArrowDown", "KeyS"], pad: [2, 3] },
  start2: { label: "2 players", keycap: "2", keys: ["Digit2", "Numpad2"], pad: [4] },
  thrust: { label: "Thrust", keycap: "↑", keys: ["ArrowUp", "KeyW"], pad: [1, 7, 12] },
  fire: { label: "Fire", keycap: "Space", keys: ["Space"], pad: [0, 5] },
  coin: { label: "Insert coin", keycap: "C", keys: ["KeyC", "Digit5", "Numpad5"], pad: [8] },
  service: { label: "Service", keycap: "9", keys: ["Digit9", "Numpad9"], pad: [] },
  slam: { label: "Slam", keycap: "0", keys: ["Digit0", "Numpad0"], pad: [] },
};

export const CONTROLS = Object.keys(BINDINGS) as readonly Control[];

/** How far the left stick must lean, out of 1, to turn the ship. */
const LEAN = 0.5;

export function controlOfKey(code: string): Control | undefined {
  return CONTROLS.find((control) => BINDINGS[control].keys.includes(code));
}

export function controlsOfGamepad({ buttons, axes }: Pick<Gamepad, "buttons" | "axes">): Control[] {
  const held = CONTROLS.filter((control) => BINDINGS[control].pad.some((index) => buttons[index]?.pressed));
  if (Math.abs(axes[0]) > LEAN) held.push(axes[0] < 0 ? "left" : "right");
  return held;
}
