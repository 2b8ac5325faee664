import { LOOKS, SOUNDS } from "../../src/catalogue";

/** Each sound's cue, and the number of each look's first picture, by name. */
export const Cue = Object.fromEntries(SOUNDS.map(({ name, cue }) => [name, cue]));
export const Look = Object.fromEntries(LOOKS.map(({ name, first }) => [name, first]));
