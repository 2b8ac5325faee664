import { Random } from "../core/random";
import { Cues } from "../kit/cues";
import { Game } from "../kit/game";
import type { Stick } from "../kit/stick";
import type { Lineup } from "./lineup";
import type { Panel } from "./panel";
import type { Saved } from "./storage/saved";

/** Deals each game from the settings in force and a seed of its own. */
export class Dealer {
  /** The demo pilot flies the games that people start. Only a recording can ask for that. */
  piloted = false;
  // Two streams, so that a player's game does not depend on how many demos ran before it.
  private readonly playerSeeds: Random;
  private readonly demoSeeds: Random;

  constructor(
    seed: number,
    private readonly saved: Saved,
    private readonly lineup: Lineup,
    private readonly panel: Panel,
    private readonly cues: Cues,
  ) {
    this.playerSeeds = new Random(seed);
    this.demoSeeds = new Random(~seed);
  }

  forPlayer(stick: Stick): Game {
    return this.deal(this.saved.settings.ships, this.playerSeeds, stick, this.cues);
  }

  forAttract(ships: number, stick: Stick): Game {
    const heard = this.saved.settings.attractSound === "on";
    return this.deal(ships, this.demoSeeds, stick, heard ? this.cues : new Cues());
  }

  private deal(ships: number, seeds: Random, stick: Stick, cues: Cues): Game {
    const { tuning, bonus } = this.saved.settings;
    return new Game({
      declaration: this.lineup.game,
      field: this.panel.field,
      tuning,
      ships,
      bonus: bonus === "none" ? 0 : bonus,
      seed: seeds.next(),
      stick,
      cues,
    });
  }
}
