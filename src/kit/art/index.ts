/** "rubble/art": what a look's `draw` and a sound's `make` are written with. It runs in the baker, never on a board. */
export { type Point, type Stroke, bar, line, pixels, polar, polygon, ring, sparks, transform } from "./outline";
export { type Curve, type Wave, Timbre, fade, glide, noise, normalise, shape, together, tone, triangle } from "./synth";
