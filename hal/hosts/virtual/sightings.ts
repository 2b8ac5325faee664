import { TURN } from "../../../src/core/angle";
import { FRACTION_BITS } from "../../../src/core/fixed";
import type { Game } from "../../../src/kit/game";

/** A body as a trace gives it: in field units, with a ship's heading in degrees clockwise from the right. */
export interface Sighting {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly heading?: number;
}

const UNIT = 0.5 ** FRACTION_BITS;

/** Every body that has a kind, in order of birth, under its first. Not for a frame: it allocates and uses doubles. */
export function sightings(game: Game): Sighting[] {
  const seen: Sighting[] = [];
  for (const { body } of game.mix.things()) {
    if (!body?.nature.kinds.length) continue;
    body.catchUp();
    const place = { kind: body.nature.kinds[0].name, x: body.x * UNIT, y: body.y * UNIT, radius: body.radius * UNIT };
    seen.push(body === game.ship ? { ...place, heading: (game.ship.heading * 360) / TURN } : place);
  }
  return seen;
}
