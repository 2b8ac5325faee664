// What releases 1.0.0 and 1.1.0 wrote: a fixed run of words. It is read, and never written. See docs/storage.md.

import { TABLE_ROWS } from "../../kit/status";
import { COUNT_LIMIT, MOST_CREDITS } from "../counting";
import { tableName } from "../score-table";
import type { Reader } from "./fields";
import { Saved } from "./saved";

const FAULT_WORDS = 15;

export function readFormat1(reader: Reader): Saved {
  const saved = new Saved();
  const oneOf = <const Values extends unknown[]>(...values: Values): Values[number] =>
    values[reader.upTo(values.length - 1)];

  saved.credits = reader.upTo(MOST_CREDITS);
  saved.halfCredit = oneOf(false, true);
  for (const name of ["coins", "games", "playSeconds", "restarts", "restartsInARow"] as const) {
    saved[name] = reader.upTo(COUNT_LIMIT);
  }
  for (const name of ["frames", "median", "p99", "worst", "late"] as const) {
    saved.timing[name] = reader.upTo(COUNT_LIMIT);
  }
  saved.settings = {
    ...saved.settings,
    game: oneOf("classic", "deluxe"),
    tuning: oneOf("arcade", "gentle"),
    ships: oneOf(2, 3, 4, 5),
    bonus: oneOf(10000, 12000, 15000, "none"),
    coinage: oneOf("free", "1c2p", "1c1p", "2c1p"),
    volume: oneOf(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    attractSound: oneOf("off", "on"),
    brightness: oneOf(10, 20, 30, 40, 50, 60, 70, 80, 90, 100),
    idleDimming: oneOf("off", "on"),
    rotation: oneOf(0, 90, 180, 270),
    mirror: oneOf("off", "on"),
    inversion: oneOf("off", "on"),
    colourOrder: oneOf("normal", "swapped"),
  };
  saved.lastFault = reader.text(FAULT_WORDS);
  for (const game of ["classic", "deluxe"]) {
    for (const tuning of ["arcade", "gentle"]) reader.rows(saved.openTable(tableName(game, tuning)), TABLE_ROWS);
  }
  return saved;
}
