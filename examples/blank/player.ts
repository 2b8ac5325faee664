import { Box, LEFT, Nature, RIGHT, type World, kind, look, perSecond, units } from "rubble";
import { polygon } from "rubble/art";

export const PLAYER = kind<Player>("player");

// The field's long side is 1,024 units. Convert here, once: in a frame every number is an integer.
const WIDTH = units(96);
const HEIGHT = units(16);
const ABOVE_FLOOR = units(100);
const SPEED = perSecond(600);

const LOOK = look({ name: "player", colour: "green", draw: () => [polygon("-48,-8 48,-8 48,8 -48,8")] });

/** Moves left and right, between the walls. */
export class Player extends Box {
  static override nature = new Nature<Player>([PLAYER]);

  constructor(private readonly world: World) {
    super(world.field.width >> 1, world.field.height - ABOVE_FLOOR, WIDTH, HEIGHT, LOOK.pose(0));
  }

  override update(): void {
    const { held } = this.world.stick;
    this.vx = (held & RIGHT ? SPEED : 0) - (held & LEFT ? SPEED : 0);
  }
}
