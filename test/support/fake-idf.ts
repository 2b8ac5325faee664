import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { expectedInIram } from "../../tools/flash/build";
import { DESKTOP, SDK_VERSION } from "../../tools/sdk";
import { folderOf } from "./boards";

/** A program that logs how it was called, fails if FAIL names it, and otherwise runs `body`. */
function program(name: string, body = "") {
  return `#!${process.execPath}
    const fs = require("fs"), args = process.argv.slice(2);
    fs.appendFileSync(process.env.CALLS, JSON.stringify({ name: "${name}", args, cwd: process.cwd() }) + "\\n");
    if (process.env.FAIL === "${name}") console.error("${name} broke"), process.exit(2);
    ${body}`;
}

/** The last is more than one block of the serial protocol, even compressed. */
export const FAKE_PARTS = [
  { address: 0x1000, file: "bootloader.bin", size: 0x600 },
  { address: 0x8000, file: "partition-table.bin", size: 0xc00 },
  { address: 0x10000, file: "xs_esp32.bin", size: 0x6000 },
].map((it) => ({ ...it, bytes: createHash("shake256", { outputLength: it.size }).update(it.file).digest() }));

const LICENCES = [
  ...["NOTICE", "lgpl-3.0.txt", "gpl-3.0.txt"].map((name) => `sdk/licenses/${name}`),
  ...["LICENSE", "docs/en/COPYRIGHT.rst", "components/freertos/FreeRTOS-Kernel/LICENSE.md"].map((it) => `idf/${it}`),
  "idf/components/esp_libc/COPYING.NEWLIB",
];

/**
 * For the steps around a build: an SDK that only leaves files, an ESP-IDF laid out as its Installation Manager does, and
 * a file for a serial port. Nothing here says that the firmware compiles.
 */
export function fakeToolchain({ idfVersion = "v6.0.2", expectedIdf = "v6.0", inFlash = [] as string[] } = {}) {
  const symbols = expectedInIram()
    .map((name) => `40080000 g     F .${inFlash.includes(name) ? "flash" : "iram0"}.text\t00000100 ${name}\n`)
    .join("");
  const root = folderOf(
    {
      ...Object.fromEntries(LICENCES.map((file) => [file, `The text of ${basename(file)}`])),
      ...Object.fromEntries(FAKE_PARTS.map(({ file, bytes }) => [`sdk/built/${file}`, bytes])),
      "sdk/built/flash_args": `--flash-mode dio\n${FAKE_PARTS.map((it) => `0x${it.address.toString(16)} ${it.file}\n`).join("")}`,
      "tty USB;0": "",
      "compiler/xtensa-esp32-elf-gcc": "",
      "compiler/xtensa-esp32s3-elf-gcc": "",
      "compiler/xtensa-esp32-elf-objdump": `#!/bin/sh\necho '${symbols}'`,
      "compiler/xtensa-esp32s3-elf-objdump": `#!/bin/sh\necho '${symbols}'`,
      "idf/tools/idf.py": "#!/bin/sh\n",
      "venv/bin/python": program(
        "python",
        `if (args.includes(process.env.FAIL)) process.exit(2);
        fs.cpSync(".", process.env.CALLS + "-parts", { recursive: true });`,
      ),
      "sdk/tools/VERSION": SDK_VERSION,
      "sdk/build/devices/esp32/manifest.json": JSON.stringify({ build: { EXPECTED_ESP_IDF: expectedIdf } }),
      // Like the SDK's makefile, this one calls idf.py by name, and does not pass on a failure of ESP-IDF's.
      [`sdk/build/bin/${DESKTOP}/release/tools`]: program(
        "tools",
        `require("child_process").execFileSync("idf.py");
         const chip = require(process.cwd() + "/boards/engine/manifest.json").build.ESP32_SUBCLASS;
         const target = "/esp32/engine/" + (args.includes("-i") ? "instrument" : "release") + "/rubble";
         if (process.env.FAIL === "idf.py") console.log("idf.py broke"), process.exit(0);
         const build = args.at(-1) + "/tmp" + target + "/xsProj-" + chip + "/build";
         fs.cpSync(process.env.MODDABLE + "/built", build, { recursive: true });`,
      ),
    },
    "Toolchain-",
  );
  const idf = join(root, "idf");
  const git = (...args: string[]) =>
    execFileSync("git", ["-C", idf, "-c", "user.name=test", "-c", "user.email=test@example.com", ...args]);
  git("init", "-q");
  git("commit", "-q", "--allow-empty", "-m", "Empty");
  git("tag", "-a", idfVersion, "-m", idfVersion);

  const log = join(root, "calls");
  return {
    port: join(root, "tty USB;0"),
    env: {
      PATH: [join(root, "compiler"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
      MODDABLE: join(root, "sdk"),
      IDF_PATH: idf,
      IDF_PYTHON_ENV_PATH: join(root, "venv"),
      RUBBLE_BUILD_DIR: join(root, "Builds"),
      CALLS: log,
    },
    /** As esptool was last given it. */
    part: (name: string) => readFileSync(join(`${log}-parts`, `${name}.bin`)),
    calls(): { name: string; args: string[]; cwd: string }[] {
      const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
      return lines.map((line) => JSON.parse(line));
    },
  };
}
