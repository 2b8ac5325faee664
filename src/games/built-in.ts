import type { GameDeclaration } from "../kit/game";
import { CLASSIC } from "./classic/classic";
import { DELUXE } from "./deluxe/deluxe";
import { RIVALS } from "./rivals/rivals";

export const BUILT_IN: readonly GameDeclaration[] = Object.freeze([CLASSIC, DELUXE, RIVALS]);
