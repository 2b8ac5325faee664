import { kind } from "rubble";
import type { Ball } from "./ball";
import type { Brick } from "./wall";

// Balls and bricks subscribe to each other, so neither's file could load first if it held its own kind.
export const BALL = kind<Ball>("ball");
export const BRICK = kind<Brick>("brick");
