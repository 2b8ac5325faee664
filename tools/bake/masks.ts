/** Runs the looks' own `draw`, and refuses what cannot be baked. */
import { hash } from "node:crypto";
import { version } from "../../package.json";
import type { Size } from "../../hal/board/board";
import type { Stroke } from "../../src/kit/art";
import { CATALOGUE } from "../../hal/hosts/games";
import type { Look } from "../../src/kit/assets";
import { Colour, colourOf } from "../../src/view/colours";
import { bakeLooks, type DrawnLook } from "./atlas";
import type { EngineLooks } from "../flash/engine";
import { declaredAs, refuseOption, wholeNumber } from "./mistakes";

/** In units from the centre, along either axis. The ship reaches this as it drops in. */
const FURTHEST = 96;
const MOST_PICTURES = 1024;

/** The atlas of the image's looks, for a panel. */
export function bakeMasks(panel: Size, looks: readonly Look[] = CATALOGUE.looks): Uint8Array<ArrayBuffer> {
  return bakeLooks(drawLooks(looks), panel);
}

export function engineLooks(looks: readonly DrawnLook[] = drawLooks()): EngineLooks {
  const digest = hash("sha256", JSON.stringify([version, looks]), "buffer");
  // Of 31 bits, so that XS keeps it as an integer.
  return { identity: digest.readUInt32LE() >>> 1, looks };
}

/** The manifest that tells an engine which packs are its own. */
export function identityManifest({ identity }: EngineLooks): string {
  return JSON.stringify({ config: { identity, release: version } });
}

export function drawLooks(looks: readonly Look[] = CATALOGUE.looks): DrawnLook[] {
  return looks.map((look) => declaredAs("look", look.name, () => drawLook(look)));
}

function drawLook({ poses, headings, options: { colour = "white", crisp = false, draw } }: Look): DrawnLook {
  wholeNumber("poses", poses, 1, MOST_PICTURES);
  wholeNumber("headings", headings, 1, MOST_PICTURES);
  wholeNumber("poses x headings", poses * headings, 1, MOST_PICTURES);
  const drawings = Array.from({ length: poses }, (_, pose) => ({
    colour: checkedColour(typeof colour === "function" ? colour(pose) : colour),
    strokes: checked(draw(pose, poses), pose),
  }));
  return { headings, crisp, poses: drawings };
}

function checked(strokes: readonly Stroke[], pose: number): readonly Stroke[] {
  const points = strokes.flatMap((stroke) => stroke.points);
  if (!strokes.some(shows))
    refuseOption("draw", `pose ${pose} shows nothing. Draw a line with a brightness of 0.2 or more.`);
  const stray = points.find((point) => !point.every((it) => Math.abs(it) <= FURTHEST));
  if (stray) refuseOption("draw", `pose ${pose} has the point ${stray}. Keep within ${FURTHEST} units of the centre.`);
  return strokes;
}

function shows({ points, brightness = 1, width = 1, filled }: Stroke): boolean {
  return points.length > 0 && brightness >= 0.2 && (width >= 0.5 || !!filled);
}

function checkedColour(colour: string): number {
  if (/^#[\da-f]{6}$/i.test(colour) || Object.hasOwn(Colour, colour)) return colourOf(colour);
  refuseOption("colour", `its colour is "${colour}". Write "#rrggbb", or one of ${Object.keys(Colour).join(", ")}.`);
}
