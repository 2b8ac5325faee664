/** The modules that a bundle for Node takes from this process, in place of a copy of its own. */
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import * as recording from "../../hal/hosts/virtual/recording/recording";
import * as strokes from "../bake/strokes";
import * as userError from "../user-error";
import { isOwn } from "./folder";

const pictures = new Map<string, strokes.Picture>();

/** A save changes few pictures or none, and drawing them all again was half the wait for a reload. */
function drawTrimmed(outline: readonly strokes.Stroke[]): strokes.Picture {
  const key = JSON.stringify(outline);
  const picture = pictures.get(key) ?? strokes.drawTrimmed(outline);
  pictures.set(key, picture);
  return picture;
}

/** By the last part of an import's path. The first two have errors that are caught by their class. */
export const SHARED = new Map<string, object>([
  ["user-error", userError],
  ["recording", recording],
  ["strokes", { ...strokes, drawTrimmed }],
]);

export const sharing: Plugin = {
  name: "sharing",
  setup: (build) =>
    build.onResolve({ filter: new RegExp(`/(${[...SHARED.keys()].join("|")})$`) }, ({ path, importer }) =>
      isOwn(importer) ? undefined : { path: basename(path), external: true },
    ),
};
