import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { Cue } from "../../../support/catalogue";
import { SILENCE } from "../../../../src/sound/soundboard";
import { bakeSounds } from "../../../../tools/bake/sounds";
import { packagePath } from "../../../../tools/paths";
import { findSdk } from "../../../../tools/sdk";
import { CATALOGUE } from "../../../../hal/hosts/games";

const TAKE = 8000;

/** The cues and volume of one frame, after which half a second is mixed. Each change of volume starts afresh. */
const TAKES = [
  [Cue.largeExplosion | Cue.lowThump | Cue.coin | Cue.shipFire, 256],
  [Cue.largeSaucer | Cue.slam, 128],
  [Cue.coin, 0],
];

/** On Linux the SDK's mixer has no output of its own, so the program asks it for the samples and saves them. */
const program = (folder) => `
  import { File } from "file";
  import { Mixer } from "pins/audioout";
  import { CATALOGUE } from "./hal/hosts/games";
  import { Speaker } from "./hal/hosts/moddable/audio";
  import { Soundboard } from "./src/sound/soundboard";

  export default function () {
    const speaker = new Speaker();
    const soundboard = new Soundboard(speaker, CATALOGUE.effects);
    for (let pending = 0; pending < 1 << 14; pending += 7) soundboard.play({ pending }, 200);
    const file = new File(${JSON.stringify(join(folder, "mixing"))}, true);
    for (const [pending, volume] of ${JSON.stringify(TAKES)}) {
      soundboard.play({ pending }, volume);
      const samples = new ArrayBuffer(${2 * TAKE});
      Mixer.prototype.mix.call(speaker.out, samples);
      file.write(samples);
    }
    file.close();
    File.rename(${JSON.stringify(join(folder, "mixing"))}, "mixed");
  }`;

const MANIFEST = {
  build: { NAME: "mixer" },
  include: [
    "$(MODDABLE)/examples/manifest_base.json",
    "$(MODULES)/pins/i2s/manifest.json",
    "$(MODULES)/files/file/manifest.json",
  ],
  modules: { "*": ["./main", "$(MODULES)/files/resource/Resource"] },
  preload: "Resource",
  // The games, which declare the sounds, are not preloaded here.
  creation: {
    static: 0,
    heap: { initial: 16384, incremental: 1024 },
    chunk: { initial: 262144, incremental: 4096 },
    stack: 1024,
  },
  data: { "*": "./sounds" },
};

test.skipIf(!process.env.MODDABLE || process.platform !== "linux")(
  "the SDK's own mixer survives a flood of cues, then plays exactly the sum of the baked effects",
  { timeout: 300_000 },
  async () => {
    const { tools } = findSdk();
    const folder = mkdtempSync(join(tmpdir(), "rubble-mixer-"));
    onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
    const baked = bakeSounds();
    writeFileSync(join(folder, "sounds.bin"), baked);
    writeFileSync(join(folder, "manifest.json"), JSON.stringify(MANIFEST));
    await build({
      stdin: { contents: program(folder), resolveDir: packagePath() },
      outfile: join(folder, "main.js"),
      bundle: true,
      format: "esm",
      external: ["file", "pins/audioout", "Resource"],
    });
    const options = { cwd: folder, env: { ...process.env, PATH: tools + delimiter + process.env.PATH } };
    execFileSync("mcconfig", ["-m", "-p", "lin", "-t", "build", "-o", folder], options);

    const library = join(folder, "bin/lin/mc/release/mixer/mc.so");
    mkdirSync(join(folder, ".config"));
    const env = { ...options.env, HOME: folder };
    const simulator = spawn("xvfb-run", ["-a", "mcsim", library], { env, detached: true, stdio: "inherit" });
    onTestFinished(() => void process.kill(-simulator.pid));
    await expect.poll(() => existsSync(join(folder, "mixed")), { timeout: 60_000 }).toBe(true);

    const expected = TAKES.flatMap(([cues, volume]) => {
      const playing = CATALOGUE.effects.filter(({ name }) => cues & Cue[name]);
      const sampleAt = (i, { offset, length, lasting }) => (lasting || i < length ? baked[offset + (i % length)] : 0);
      return Array.from({ length: TAKE }, (_, i) =>
        i < SILENCE.length ? 0 : playing.reduce((sum, it) => sum + sampleAt(i - SILENCE.length, it) * volume, 0) >> 8,
      );
    });
    expect([...new Int16Array(new Uint8Array(readFileSync(join(folder, "mixed"))).buffer)]).toEqual(expected);
  },
);
