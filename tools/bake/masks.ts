import { type Stroke, transform } from "../../src/kit/art";
import type { Look } from "../../src/kit/look";
import { Colour, rgb565 } from "../../src/view/colours";
import { bakeAtlas, type Drawing, DRAWN_FOR, type PanelSize } from "./atlas";
import { declaredAs, wholeNumber } from "./mistakes";
import { CATALOGUE } from "../../hal/hosts/games";

const FIELD_UNITS = 1024;
/** In units from the centre, along either axis. The ship reaches this as it drops in. */
const FURTHEST = 96;
const MOST_PICTURES = 1024;

/** The atlas of the image's looks, for a panel. */
export function bakeMasks(panel: PanelSize, looks: readonly Look[] = CATALOGUE.looks): Uint8Array<ArrayBuffer> {
  const pixel = FIELD_UNITS / Math.max(panel.width, panel.height);
  return bakeAtlas(
    looks.flatMap((look) => declaredAs(`look "${look.name}"`, () => drawingsOf(look, pixel))),
    panel,
  );
}

/** Each heading of each pose. `pixel` is the panel's, in units. */
function drawingsOf({ poses, headings, options: { colour = "white", crisp, draw } }: Look, pixel: number): Drawing[] {
  wholeNumber("poses", poses, 1, MOST_PICTURES);
  wholeNumber("headings", headings, 1, MOST_PICTURES);
  wholeNumber("poses x headings", poses * headings, 1, MOST_PICTURES);
  return Array.from({ length: poses }, (_, pose) => {
    const ink = colourOf(typeof colour === "function" ? colour(pose) : colour);
    const outline = checked(draw(pose, poses), pose);
    return Array.from({ length: headings }, (_, step) => {
      const turned = transform(outline, 1, step / headings);
      return { colour: ink, strokes: transform(crisp ? snapped(turned, pixel) : turned, DRAWN_FOR / FIELD_UNITS) };
    });
  }).flat();
}

function checked(strokes: readonly Stroke[], pose: number): readonly Stroke[] {
  const points = strokes.flatMap((stroke) => stroke.points);
  if (!strokes.some(({ points, brightness = 1, width = 1 }) => points.length && brightness >= 0.2 && width >= 0.5))
    throw new Error(`pose ${pose} shows nothing. Draw a line with a brightness of 0.2 or more.`);
  const stray = points.find((point) => !point.every((it) => Math.abs(it) <= FURTHEST));
  if (stray) throw new Error(`pose ${pose} has the point ${stray}. Keep within ${FURTHEST} units of the centre.`);
  return strokes;
}

function snapped(strokes: readonly Stroke[], pixel: number): Stroke[] {
  const snap = (length: number): number => Math.sign(length) * Math.round(Math.abs(length) / pixel) * pixel;
  return strokes.map((stroke) => ({ ...stroke, points: stroke.points.map(([x, y]) => [snap(x), snap(y)]) }));
}

function colourOf(colour: string): number {
  if (/^#[\da-f]{6}$/i.test(colour)) return rgb565(parseInt(colour.slice(1), 16));
  if (Object.hasOwn(Colour, colour)) return Colour[colour as keyof typeof Colour];
  throw new Error(`its colour is "${colour}". Write "#rrggbb", or one of ${Object.keys(Colour).join(", ")}.`);
}
