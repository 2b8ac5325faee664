import { STICK_LABELS } from "../../../../src/kit/declaration";
import { BUTTONS, type Control, STICK2, type StickControl } from "../../../ports";

/** A control of the cabinet, or something that the page does. */
export type Action = Control | "pause" | "mute" | "fullScreen";

export const LABELS: Readonly<Record<Action, string>> = {
  ...STICK_LABELS,
  left2: "Player 2's Left",
  right2: "Player 2's Right",
  thrust2: "Player 2's Thrust",
  fire2: "Player 2's Fire",
  hyperspace2: "Player 2's Hyperspace",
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

export const STICK_CONTROLS = Object.keys(STICK_LABELS) as readonly StickControl[];

export function isControl(action: Action): action is Control {
  return action in BUTTONS;
}

export function isOnFirstStick(action: Action): action is StickControl {
  return (STICK_CONTROLS as readonly Action[]).includes(action);
}

export function isOnSecondStick(action: Action): boolean {
  return isControl(action) && (BUTTONS[action] & STICK2) !== 0;
}

/** The first stick's control for one of the second's. Any other stays as it is. */
export function onFirstStick<Kind extends Action>(action: Kind): Kind {
  return isOnSecondStick(action) ? (action.slice(0, -1) as Kind) : action;
}

/** The second stick's control for one of the first's. Any other stays as it is. */
export function onSecondStick(action: Action): Action {
  return isOnFirstStick(action) ? `${action}2` : action;
}
