import { Panel } from "../../../../hal/hosts/virtual/panel";
import { Atlas, fontsIn, MOST_MASKS } from "../../../../hal/sprites/atlas";
import { Layer } from "../../../../hal/sprites/layer";
import { Queue, QueueReader, QueueWriter } from "../../../../hal/sprites/queue";
import { bakeAtlas } from "../../../../tools/bake/atlas";

export const LOOKS = 512;
/** Bright, so that the faintest ink still lights a pixel. */
const FIRST_COLOUR = 0xfc00;

/** Diamonds of many sizes. Each has a colour of its own, which tells it apart on the panel. */
const MASKS = bakeAtlas(
  Array.from({ length: LOOKS }, (_, look) => {
    const r = look % 64 === 63 ? 40 : [1, 2, 4, 4, 7, 7, 14, 22][look % 8];
    return {
      colour: FIRST_COLOUR + look,
      strokes: [
        {
          points: [
            [r, 0],
            [0, r],
            [-r, 1],
            [0, -r],
            [r, 0],
          ],
        },
      ],
    };
  }),
  { width: 320, height: 240 },
);

const onPanel = (place, side) => ((place % side) + side) % side;

/** The two ends of the queue, with a panel whose rectangles take time. The second core runs only when it is told to. */
export class TwoCores {
  ms = 0;
  msARectangle = 0;
  /** Posted, and not yet received. */
  messages = [];
  timesFull = 0;
  /** Where the centre of each look on the panel was last drawn. */
  readonly drawn = new Map();
  private readonly masks = [];
  afterRectangle = () => {};

  constructor(width = 320, height = 240) {
    const panel = (this.panel = new Panel(MASKS, width, height));
    const queue = new Queue();
    panel.keepsSent = true;
    this.watchPanel();
    this.atlas = new Atlas(panel);
    this.layer = new Layer(panel, { now: () => Math.floor(this.ms) });
    this.reader = new QueueReader(new Queue(queue.memory), this.layer);
    let calls = 0;
    const post = (message) => {
      calls = 0;
      this.messages.push(message);
    };
    // Only a writer that waits for room makes this call so often.
    const meanwhile = () => {
      if (++calls % 2000) return;
      this.timesFull++;
      this.receive();
    };
    this.sprites = new QueueWriter(queue, fontsIn(panel.masks), post, meanwhile);
    this.sprites.clear();
  }

  /** Returns the rectangles that were sent. */
  receive(count = Infinity) {
    while (count-- > 0 && this.messages.length > 0) this.reader.receive(this.messages.shift());
    return this.panel.takeSent();
  }

  /** A frame that is taken up so many milliseconds after it was due. */
  frame(ticks = 1, late = 0) {
    this.sprites.present(ticks, Math.floor(this.ms) - late);
    return this.receive();
  }

  /** How many pixels a full redraw changes. */
  stalePixels() {
    const { panel, ms, afterRectangle } = this;
    const before = panel.pixels.slice();
    this.afterRectangle = () => {};
    this.layer.redraw();
    panel.takeSent();
    Object.assign(this, { ms, afterRectangle });
    let changed = 0;
    for (let at = 0; at < before.length; at++) if (before[at] !== panel.pixels[at]) changed++;
    return changed;
  }

  /** Keeps `drawn`, from the calls that reach the panel alone. A rectangle wipes each look in it that it does not draw. */
  private watchPanel() {
    const { panel, drawn } = this;
    const { begin, drawGray, end } = Panel.prototype;
    let masks = 0;
    const meet = (start, length, from, size, side) =>
      [0, side].some((lap) => start - lap < from + size && start - lap + length > from);
    panel.begin = (left, top, width, height) => {
      begin.call(panel, left, top, width, height);
      masks = 0;
      for (const [look, [x, y]] of drawn) {
        const mask = this.maskOf(look);
        const [maskX, maskY] = [onPanel(x + mask.left, panel.width), onPanel(y + mask.top, panel.height)];
        if (!meet(maskX, mask.width, left, width, panel.width)) continue;
        if (meet(maskY, mask.height, top, height, panel.height)) drawn.delete(look);
      }
    };
    panel.drawGray = (...args) => {
      if (++masks > MOST_MASKS) throw new RangeError("display list overflow");
      drawGray.apply(panel, args);
      const [, colour, x, y] = args;
      if (colour < FIRST_COLOUR || colour >= FIRST_COLOUR + LOOKS) return;
      const { left, top } = this.maskOf(colour - FIRST_COLOUR);
      drawn.set(colour - FIRST_COLOUR, [onPanel(x - left, panel.width), onPanel(y - top, panel.height)]);
    };
    panel.end = () => {
      end.call(panel);
      this.ms += this.msARectangle;
      this.afterRectangle();
    };
  }

  maskOf(look) {
    if (!this.masks[look]) this.atlas.read(look, (this.masks[look] = {}));
    return this.masks[look];
  }

  /** Another panel of the same shape, open all over and black. */
  blankPanel() {
    const { width, height } = this.panel;
    if (this.blank?.width !== width) (this.blank = new Panel(MASKS, width, height)).begin(0, 0, width, height);
    const panel = this.blank;
    panel.fillRectangle(0, 0, 0, width, height);
    return panel;
  }
}
