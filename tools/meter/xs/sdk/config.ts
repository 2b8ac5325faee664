/** What an image takes from its board, and the chip's random number. */
import { ModdableSystem as System } from "../../../../hal/hosts/moddable/system";
import type { BenchJob } from "../../job";
import { screenOf } from "./panel";

declare const job: BenchJob;

export const config = { board: job.board, Screen: screenOf(job.board.panel) };

export class ModdableSystem extends System {
  override readonly seed = job.recording.seed | 0;
}
