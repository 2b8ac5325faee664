import type { BoardSwitch } from "../../../board/board";
import type { Control, Switch } from "../../../ports";
import { onFirstStick } from "./actions";
import { element } from "../dom";

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
type Way = keyof typeof WAYS;
const WAY_OF: Partial<Record<Control, Way>> = { left: "left", right: "right", thrust: "up", hyperspace: "down" };
/** How far from the middle a thumb must be, as a share of the stick's width. */
const LEAN = 0.16;

/**
 * Which way each of a board's switches lies on its stick. A stick is a Nunchuk's, or two switches to an analogue pin,
 * or switches that are named left, right and up or down, with a 2 after each name on a second stick.
 */
export function waysOf(switches: readonly Switch[], parts: Readonly<Record<string, BoardSwitch>>): Map<Switch, Way> {
  const isWay = (name: string | undefined): name is Way => name !== undefined && name in WAYS;
  const named = switches.some(({ name }) => /^(up|down)2?$/.test(name));
  const wayOf = ({ name, controls }: Switch): Way | undefined => {
    const { nunchuk, analogPin } = parts[name] ?? {};
    const onAxis =
      analogPin !== undefined && Object.values(parts).filter((it) => it.analogPin === analogPin).length <= 2;
    if (nunchuk) return isWay(nunchuk) ? nunchuk : undefined;
    const way = name.replace(/2$/, "");
    return (named || onAxis) && isWay(way) ? way : onAxis ? WAY_OF[onFirstStick(controls[0])] : undefined;
  };
  const ways = new Map(switches.flatMap((it) => (wayOf(it) ? [[it, wayOf(it) as Way] as const] : [])));
  return [...ways.values()].includes("left") ? ways : new Map();
}

/** A joystick, which a thumb or the mouse leans. */
export class Stick {
  readonly element = element("span", "stick", element("span", "ball"));

  constructor(
    private readonly ways: ReadonlyMap<Switch, Way>,
    hold: (mask: number) => void,
  ) {
    const gate = this.element;
    gate.onpointerdown = gate.onpointermove = (event) => {
      if (event.type === "pointerdown") gate.setPointerCapture(event.pointerId);
      if (!gate.hasPointerCapture(event.pointerId)) return;
      const { left, top, width } = gate.getBoundingClientRect();
      hold(this.maskAt((event.clientX - left) / width - 0.5, (event.clientY - top) / width - 0.5));
    };
    gate.onlostpointercapture = () => hold(0);
  }

  show(closed: number): void {
    const leans = [...this.ways].filter(([{ mask }]) => closed & mask).map(([, way]) => WAYS[way]);
    const [x, y] = [0, 1].map((axis) => Math.sign(leans.reduce((sum, lean) => sum + lean[axis], 0)));
    this.element.style.cssText = `--x: ${x}; --y: ${y}`;
  }

  private maskAt(x: number, y: number): number {
    // Eight ways: a thumb far out to one side must also be well up or down to close a second switch.
    const least = Math.max(LEAN, Math.hypot(x, y) / 2);
    return [...this.ways].reduce(
      (all, [{ mask }, way]) => (x * WAYS[way][0] + y * WAYS[way][1] > least ? all | mask : all),
      0,
    );
  }
}
