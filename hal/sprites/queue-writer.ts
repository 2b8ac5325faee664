import type { SpriteLayer, TextLine } from "../ports";
import { LAPS, MASK, Op, OP_BITS, POSTED, PRESENTED, type Queue, READ, RING, TIMED, TIMES, VALUE_SHIFT } from "./queue";

/** More than fits across any panel. */
const LONGEST_TEXT = 100;
/** After so many births and deaths, as when something has split, the reader has work enough to be worth a message. */
const CHANGES_A_MESSAGE = 3;

/** The sprite layer, as the core that runs the rules sees it. */
export class QueueWriter implements SpriteLayer {
  private readonly ring: Int32Array;
  private at = 0;
  /** Words that are known to be free. */
  private room = RING;
  private readonly marks: Int32Array;
  private timesTaken = 0;
  /** The last frame moved the sprites, so the next probably will. */
  private moving = false;
  private presented = 0;
  private changes = 0;

  /** `post` sends a number to the reader. `wait` is called over and over while the ring is full. */
  constructor(
    queue: Queue,
    readonly fonts: SpriteLayer["fonts"],
    private readonly post: (message: number) => void,
    private readonly wait: () => void,
  ) {
    this.ring = queue.ring;
    this.marks = queue.marks;
  }

  clear(): void {
    this.open(1, Op.clear);
    this.moving = false;
  }

  setWrap(wraps: boolean): void {
    this.open(1, Op.setWrap | ((wraps ? 1 : 0) << VALUE_SHIFT));
  }

  show(sprite: number, look: number, x: number, y: number, vx: number, vy: number, patience: number): void {
    const ring = this.ring;
    const at = this.open(6, Op.show | (sprite << OP_BITS) | (look << VALUE_SHIFT));
    ring[(at + 1) & MASK] = x;
    ring[(at + 2) & MASK] = y;
    ring[(at + 3) & MASK] = vx;
    ring[(at + 4) & MASK] = vy;
    ring[(at + 5) & MASK] = patience;
    if (++this.changes === CHANGES_A_MESSAGE) this.nudge();
  }

  line(sprite: number, x0: number, y0: number, x1: number, y1: number, colour: number): void {
    const at = this.open(3, Op.line | (sprite << OP_BITS) | (colour << VALUE_SHIFT));
    this.ring[(at + 1) & MASK] = pair(x0, y0);
    this.ring[(at + 2) & MASK] = pair(x1, y1);
  }

  move(sprite: number, look: number, x: number, y: number): void {
    this.ring[(this.open(2, Op.move | (sprite << OP_BITS) | (look << VALUE_SHIFT)) + 1) & MASK] = pair(x, y);
  }

  hide(sprite: number): void {
    this.open(1, Op.hide | (sprite << OP_BITS));
    if (++this.changes === CHANGES_A_MESSAGE) this.nudge();
  }

  write(slot: number, line: TextLine | undefined): void {
    if (!line?.text) return void this.open(1, Op.write | (slot << OP_BITS));
    const { ring } = this;
    const { text } = line;
    const length = text.length < LONGEST_TEXT ? text.length : LONGEST_TEXT;
    const at = this.open(5 + length, Op.write | (slot << OP_BITS) | (length << VALUE_SHIFT));
    ring[(at + 1) & MASK] = pair(line.x, line.y);
    ring[(at + 2) & MASK] = line.font.index;
    ring[(at + 3) & MASK] = line.colour;
    ring[(at + 4) & MASK] = line.backed ? 1 : 0;
    for (let i = 0; i < length; i++) ring[(at + 5 + i) & MASK] = text.charCodeAt(i);
  }

  present(ticks: number, due: number): void {
    this.ring[(this.open(2, Op.present | (ticks << VALUE_SHIFT)) + 1) & MASK] = due;
    this.marks[PRESENTED] = this.presented = (this.presented + 1) & LAPS;
    this.post((this.marks[POSTED] = this.at));
    this.changes = 0;
    this.moving = ticks > 0;
  }

  takeFrameTime(): number | undefined {
    if (this.marks[TIMED] === this.timesTaken) return undefined;
    this.timesTaken = (this.timesTaken + 1) & (TIMES - 1);
    return this.marks[TIMED + 1 + this.timesTaken];
  }

  /** Call as the rules begin a frame. The other core then has the drifting sprites to get on with. */
  giveHeadStart(): void {
    if (this.moving) this.nudge();
    this.moving = false;
  }

  private nudge(): void {
    this.changes = 0;
    this.post(~(this.marks[POSTED] = this.at));
  }

  /** Takes so many words of the ring, writes the first, and returns its place. */
  private open(words: number, first: number): number {
    const at = this.at;
    if (this.room < words) this.makeRoom(words);
    this.room -= words;
    this.at = (at + words) & LAPS;
    this.ring[at & MASK] = first;
    return at;
  }

  /** If the ring is really full, hands over the unfinished frame and waits. The reader paints nothing of it yet. */
  private makeRoom(words: number): void {
    if (this.findRoom() >= words) return;
    this.post(this.at);
    while (this.findRoom() < words) this.wait();
  }

  private findRoom(): number {
    return (this.room = RING - ((this.at - this.marks[READ]) & LAPS));
  }
}

function pair(x: number, y: number): number {
  return (x << 16) | (y & 0xffff);
}
