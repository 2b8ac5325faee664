import { Timbre, type Wave, fade, together, tone } from "../kit/art";
import { sound } from "../kit/sound";

export const SLAM_TONE = sound({
  name: "slam",
  ms: 100,
  lasting: true,
  priority: 110,
  peak: 10,
  make: (length) => tone(length, 3000),
});

export const COIN_CHIME = sound({
  name: "coin",
  ms: 450,
  priority: 100,
  peak: 19,
  make: (length) => together(bell(length, 1047, 6), bell(length * 0.8, 1568, 2.5)),
});

function bell(length: number, hz: number, steepness: number): Wave {
  return fade(tone(length, hz, Timbre.bell), steepness);
}
