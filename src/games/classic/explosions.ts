import { fade, glide, noise } from "../../kit/art";
import { sound, type Sound } from "../../kit/assets";

function explosion(name: string, lowHz: number, highHz: number): Sound {
  return sound({
    name,
    ms: 1000,
    priority: 80,
    peak: 36,
    make: (length) => fade(noise(length, lowHz, glide(highHz, highHz / 2)), 2),
  });
}

export const LARGE_EXPLOSION = explosion("largeExplosion", 110, 750);
export const MEDIUM_EXPLOSION = explosion("mediumExplosion", 170, 1500);
export const SMALL_EXPLOSION = explosion("smallExplosion", 280, 3000);
