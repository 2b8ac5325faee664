import { CATALOGUE } from "../../hal/hosts/games";

/** Each sound's cue, and the number of each look's first picture, by name. */
export const Cue = Object.fromEntries(CATALOGUE.sounds.map(({ name, cue }) => [name, cue]));
export const Look = Object.fromEntries(CATALOGUE.looks.map(({ name, first }) => [name, first]));
