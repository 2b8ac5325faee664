import { FRACTION_BITS } from "../core/fixed";
import type { Solid } from "../core/solid";
import type { Game } from "../game/game";

/** The pilot's lengths are in whole units and its speeds in 64ths of a unit a tick, so that products fit an int32. */
export const SPEED_BITS = 6;
export const TO_SPEED = FRACTION_BITS - SPEED_BITS;

/** Where one solid is and how it moves, as seen from the ship by the shorter way round. */
export class Track {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  radius = 0;
  private readonly ship: Solid;
  private readonly width: number;
  private readonly height: number;

  constructor({ ship, world }: Game) {
    this.ship = ship;
    this.width = world.field.width >> FRACTION_BITS;
    this.height = world.field.height >> FRACTION_BITS;
  }

  follow(solid: Solid): void {
    const { ship, width, height } = this;
    const x = (solid.x - ship.x) >> FRACTION_BITS;
    const y = (solid.y - ship.y) >> FRACTION_BITS;
    this.x = x + x > width ? x - width : x + x + width < 0 ? x + width : x;
    this.y = y + y > height ? y - height : y + y + height < 0 ? y + height : y;
    this.vx = (solid.vx - ship.vx) >> TO_SPEED;
    this.vy = (solid.vy - ship.vy) >> TO_SPEED;
    this.radius = solid.radius >> FRACTION_BITS;
  }

  /** Whether it is nearest to the ship within so many ticks, and its edge is then within `margin` of the centre. */
  comesWithin(margin: number, ticks: number): boolean {
    const { x, y, vx, vy } = this;
    const closing = 0 - x * vx - y * vy;
    if (closing <= 0) return false;
    const speedSquared = (vx * vx + vy * vy) >> SPEED_BITS;
    if (closing > ticks * speedSquared) return false;
    const miss = (x * vy - y * vx) >> SPEED_BITS;
    const reach = this.radius + margin;
    return miss * miss < (reach * reach * speedSquared) >> SPEED_BITS;
  }
}
