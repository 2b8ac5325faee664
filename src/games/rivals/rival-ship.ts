import { line, polygon, transform } from "../../kit/art";
import { type Blow, LARGE_EXPLOSION, Nature, type Player, SHIP, SOLID, STRIKER, Score, Ship } from "../../library";
import { type Solid, Splat, type Transaction, type World, inPlayerColours, look, prize, touches } from "../../library";

/** "500", which rises from the wreck and fades. */
const REWARD = inPlayerColours((colour, suffix) =>
  look({
    name: `rivalReward${suffix}`,
    colour,
    poses: 14,
    crisp: true,
    draw: (pose) =>
      [
        line("-16,-13 -29,-13 -29,0 -16,0 -16,13 -29,13"),
        polygon("-6,-13 6,-13 6,13 -6,13"),
        polygon("16,-13 29,-13 29,13 16,13"),
      ].map(({ points }) => ({
        points: points.map(([x, y]) => [x, y - 38 - 3.2 * pose]),
        brightness: Math.min(1, 3 - pose / 5),
      })),
  }),
);

/** How the help page shows a rival. */
const PORTRAIT = look({
  name: "rival",
  colour: "amber",
  draw: () => transform([polygon("23,0 -17,14 -10,0 -17,-14", { width: 1.4 })], 1, -1 / 4),
});
export const RIVAL_PRIZE = prize({ points: 500, look: PORTRAIT, splat: REWARD.white, sound: LARGE_EXPLOSION });

/** A ship that pays the other player for shooting it. While either drops in, the two cannot harm each other. */
export class RivalShip extends Ship {
  static override nature = new Nature<RivalShip>(
    [SHIP, STRIKER, SOLID],
    touches(SHIP, (ship, other, transaction) => !ship.droppingIn && !other.droppingIn && ship.destroy(transaction)),
    touches(SOLID, (ship, solid, transaction) => ship.hitBy(solid, transaction)),
  );
  private shotBy: Player | undefined = undefined;

  constructor(world: World, player: Player) {
    super(world, player);
  }

  /** It pays once, however many missiles hit it in a tick. */
  override finalize(transaction: Transaction): void {
    super.finalize(transaction);
    if (!this.shotBy) return;
    transaction.add(new Score(RIVAL_PRIZE.points, 0, this.shotBy));
    transaction.add(new Splat(this, REWARD[this.shotBy.colour]));
    this.shotBy = undefined;
  }

  private hitBy({ player }: Solid & Blow, transaction: Transaction): void {
    if (player && player !== this.player) {
      if (this.droppingIn) return;
      this.shotBy = player;
    }
    this.destroy(transaction);
  }
}
