import { type Angle, TURN } from "../../../src/core/angle";
import { FRACTION_BITS } from "../../../src/core/fixed";
import type { Game } from "../../../src/kit/game";
import type { Player } from "../../../src/kit/player";

/** A body as a trace gives it: in field units. */
export interface Sighting {
  readonly kind: string;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Of what a player steers: degrees clockwise from the right, and where two play at once, whose it is, from 1. */
  readonly heading?: number;
  readonly player?: number;
}

const UNIT = 0.5 ** FRACTION_BITS;

/** Every body that has a kind, in order of birth, under its first. Not for a frame: it allocates and uses doubles. */
export function sightings(game: Game): Sighting[] {
  const seen: Sighting[] = [];
  const twoAtOnce = game.world.players.length > 1;
  for (const { body } of game.mix.things()) {
    if (!body?.nature.kinds.length) continue;
    body.catchUp();
    const place = { kind: body.nature.kinds[0].name, x: body.x * UNIT, y: body.y * UNIT, radius: body.radius * UNIT };
    const { heading, player } = body as { heading?: Angle; player?: Player };
    if (heading === undefined || !player) seen.push(place);
    else seen.push({ ...place, heading: (heading * 360) / TURN, ...(twoAtOnce && { player: player.index + 1 }) });
  }
  return seen;
}
