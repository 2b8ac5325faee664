import type { ServicePage, ServiceRow } from "../../../hal/ports";
import type { GameDeclaration } from "../../kit/declaration";
import type { Parts } from "../parts";
import { type ScoreTable, tableName } from "../score-table";
import { CHOICES } from "../settings";
import { Menu } from "./menu";
import { type Page, plain, row } from "./page";
import { Report } from "./reports";

const TITLE = "RESET SCORES";
const ALL = "YES, ERASE EVERY TABLE";
const ABSENT = "ONLY THOSE OF ABSENT GAMES";

/** The cursor starts on NO, so that a second press of fire erases nothing. */
export class ResetScores extends Menu<string> {
  constructor(private readonly parts: Parts) {
    const answers = ofAbsentGames(parts).length > 0 ? Array.of(ALL, ABSENT) : Array.of(ALL);
    super(TITLE, answers, "NO, KEEP THEM", answers.length);
  }

  protected rowOf(label: string): ServiceRow {
    return row(label);
  }

  protected choose(answer: string): Page {
    const { parts } = this;
    const erased = parts.scorebook.erase(answer === ALL ? parts.saved.tables : ofAbsentGames(parts));
    return new Report(parts, erased ? done : failed);
  }
}

/** The tables that other firmware filled, for games that are not in this image. */
function ofAbsentGames({ saved, chooser }: Parts): ScoreTable[] {
  const tables = Array.of<ScoreTable>();
  for (const table of saved.tables) if (table.rows.length > 0 && !isOffered(table, chooser.games)) tables.push(table);
  return tables;
}

function isOffered({ name }: ScoreTable, games: readonly GameDeclaration[]): boolean {
  for (const game of games) for (const tuning of CHOICES.tuning) if (name === tableName(game.name, tuning)) return true;
  return false;
}

function done(): ServicePage {
  return plain(TITLE, Array.of(row("THE SCORES ARE ERASED")));
}

function failed(): ServicePage {
  return plain(TITLE, Array.of(row("NOTHING WAS ERASED"), row("COULD NOT SAVE: SEE PROBLEMS")));
}
