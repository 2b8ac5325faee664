/** Draws docs/images/sounds.png from the baked samples, with sox and ImageMagick. Loops play three times. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SAMPLE_RATE } from "../src/kit/assets";
import { packagePath } from "../tools/paths";
import { CATALOGUE } from "../hal/hosts/games";

const folder = mkdtempSync(join(tmpdir(), "rubble-sounds-"));
const input = ["-t", "s16", "-r", `${SAMPLE_RATE}`, "-c", "1", packagePath("baked/sounds.bin"), "-n"];
const style = "-x 260 -y 129 -z 60 -Z -12 -q 32".split(" ");

const pictures = CATALOGUE.effects.map(({ name, offset, length, lasting }) => {
  const picture = join(folder, `${name}.png`);
  const excerpt = ["trim", `${offset}s`, `${length}s`, "repeat", lasting ? "2" : "0"];
  execFileSync("sox", [...input, ...excerpt, "spectrogram", ...style, "-t", name, "-c", "", "-o", picture]);
  return picture;
});
const layout = "-tile 3x -geometry +0+0 -background black -strip".split(" ");
execFileSync("montage", [...pictures, ...layout, `PNG8:${packagePath("docs/images/sounds.png")}`]);
rmSync(folder, { recursive: true });
