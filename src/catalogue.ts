import "./cabinet/volume";
import { numberLooks, numberSounds, SHARED_ASSETS } from "./kit/assets";
import type { GameDeclaration, GameList } from "./kit/game";
import { type Effect, effectsOf } from "./sound/soundboard";

/** The firmware and the baker are handed the same one. */
export interface Catalogue extends GameList {
  /** One for each sound. */
  readonly effects: readonly Effect[];
}

/**
 * Numbers the shared looks and sounds, which keep their numbers in every catalogue, and then each own game's.
 * Numbers are given once, so to change the list of own games, load each of them again.
 */
export function catalogue(builtIn: readonly GameDeclaration[], ownGames: readonly GameDeclaration[] = []): Catalogue {
  const assets = [SHARED_ASSETS.close(), ...ownGames.flatMap((game) => game.assets ?? [])];
  const looks = numberLooks(assets.flatMap((it) => it.looks));
  const sounds = numberSounds(assets.map((it) => it.sounds));
  const games = Object.freeze([...ownGames, ...builtIn]);
  return Object.freeze({ games, ownGames: Object.freeze(ownGames), looks, sounds, effects: effectsOf(sounds) });
}
