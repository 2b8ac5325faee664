import type { Control } from "../../../ports";

/** What a page can be told to do, besides closing the cabinet's switches. */
export const COMMANDS = ["pause", "mute", "fullScreen"] as const;
export type Command = (typeof COMMANDS)[number];
export type Action = Control | Command;

export const LABELS: Readonly<Record<Action, string>> = {
  left: "Left",
  right: "Right",
  thrust: "Thrust",
  fire: "Fire",
  hyperspace: "Hyperspace",
  left2: "Left 2",
  right2: "Right 2",
  thrust2: "Thrust 2",
  fire2: "Fire 2",
  hyperspace2: "Hyperspace 2",
  start1: "1 player",
  start2: "2 players",
  coin: "Insert coin",
  service: "Service",
  slam: "Slam",
  pause: "Pause",
  mute: "Mute",
  fullScreen: "Full screen",
};

export const ACTIONS = Object.keys(LABELS) as readonly Action[];

/** The controls that work the ship. */
export const FLYING: readonly Control[] = ["left", "right", "thrust", "fire", "hyperspace"];

export function isControl(action: Action): action is Control {
  return !(COMMANDS as readonly Action[]).includes(action);
}
