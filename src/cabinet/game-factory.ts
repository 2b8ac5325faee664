import { Random } from "../core/random";
import { Cues } from "../kit/sound";
import { Game } from "../kit/game";
import type { GameChooser } from "./game-chooser";
import type { DisplayControl } from "./display-control";
import type { Saved } from "./storage/saved";

/** Makes each game from the settings in force and a seed of its own. */
export class GameFactory {
  /** The autopilot plays the games that people start. Only a recording can ask for that. */
  piloted = false;
  // Two streams, so that a player's game does not depend on how many demos ran before it.
  private readonly playerSeeds: Random;
  private readonly demoSeeds: Random;

  constructor(
    seed: number,
    private readonly saved: Saved,
    private readonly chooser: GameChooser,
    private readonly display: DisplayControl,
    private readonly cues: Cues,
  ) {
    this.playerSeeds = new Random(seed);
    this.demoSeeds = new Random(~seed);
  }

  forPeople(people: number): Game {
    return this.make(this.saved.settings.ships, this.playerSeeds, this.cues, people, this.piloted);
  }

  /** With no lives it is the field behind the title, and otherwise a demo. */
  forAttract(lives: number): Game {
    const heard = this.saved.settings.attractSound === "on";
    return this.make(lives, this.demoSeeds, heard ? this.cues : new Cues(), 1, lives > 0);
  }

  private make(lives: number, seeds: Random, cues: Cues, people: number, piloted: boolean): Game {
    const { tuning, bonus } = this.saved.settings;
    return new Game({
      declaration: this.chooser.game,
      field: this.display.field,
      tuning,
      ships: lives,
      bonus: bonus === "none" ? 0 : bonus,
      seed: seeds.next(),
      cues,
      people,
      piloted,
    });
  }
}
