import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeRecording } from "../../hal/hosts/virtual/recording/text";
import { inParallel } from "../meter/parallel";
import { soak } from "../meter/soak";
import { UserError } from "../user-error";

export async function soakCommand({ hours, seed }: { hours: number; seed: number }): Promise<void> {
  const minutes = hours * 60;
  const [soaked] = await inParallel("Soaking", [seed], (_, onProgress) => soak({ minutes, seed, onProgress }));
  if (soaked.failure) {
    const text = writeRecording(soaked.recording);
    const file = join(mkdtempSync(join(tmpdir(), "rubble-soak-")), "failure.txt");
    writeFileSync(file, text);
    process.stdout.write(text);
    throw new UserError(`the soak failed at the end of the recording above, also saved as ${file}\n${soaked.failure}`);
  }
  const { frames, games, coins, modes, peakBytes, freshBytes } = soaked;
  const shares = Object.entries(modes).map(([mode, count]) => `${mode} ${((100 * count) / frames).toFixed(1)}%`);
  const totals = `${frames} frames, ${games} games, ${coins} coins`;
  console.log(`No fault in ${hours} h of cabinet time, seed ${seed}: ${totals}.`);
  console.log(`Modes: ${shares.join(", ")}.`);
  console.log(`Live heap: ${peakBytes} bytes at most, the soak's own objects included.`);
  if (freshBytes[1] > 0)
    console.log(`At the start of a game: ${freshBytes[0]} bytes in the first half, ${freshBytes[1]} in the second.`);
}
