import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { DESKTOP, SDK_VERSION } from "../../tools/sdk";
import { folderOf } from "./boards";

/** A program that logs how it was called, fails if FAIL names it, and otherwise runs `body`. */
function program(name: string, body = "") {
  return `#!${process.execPath}
    const fs = require("fs"), args = process.argv.slice(2);
    const make = (folder, ...files) => {
      fs.mkdirSync(folder, { recursive: true });
      for (const file of files) fs.writeFileSync(folder + "/" + file, "");
    };
    fs.appendFileSync(process.env.CALLS, JSON.stringify({ name: "${name}", args, cwd: process.cwd() }) + "\\n");
    if (process.env.FAIL === "${name}") console.error("${name} broke"), process.exit(2);
    ${body}`;
}

const OUTPUTS = '"xs_esp32.elf", "xs_esp32.bin", "flash_args"';
const TOUCH_OUTPUT = '#!/bin/sh\nwhile [ "$1" != -o ]; do shift; done; : > "$2"';

/** An ESP-IDF that compiles nothing, a file for a serial port, and a fake SDK too unless it is given the real one. */
export function fakeToolchain({ sdk = "", idfVersion = "v6.0.1" } = {}) {
  const compilers = ["esp32", "esp32s3"].flatMap((chip) => [
    [`idf/tools/xtensa-${chip}-elf-gcc`, TOUCH_OUTPUT],
    [`idf/tools/xtensa-${chip}-elf-ar`, '#!/bin/sh\n: > "$2"'],
    [`idf/tools/xtensa-${chip}-elf-objdump`, '#!/bin/sh\ntest -e "$2"'],
  ]);
  const root = folderOf(
    {
      ...Object.fromEntries(compilers),
      "tty USB;0": "",
      "idf/tools/idf.py": program(
        "idf.py",
        `if (args.includes("reconfigure")) make("build/config", "sdkconfig.h"); else make("build", ${OUTPUTS});`,
      ),
      "idf/tools/python": program("python"),
      "sdk/tools/VERSION": SDK_VERSION,
      // Like the SDK's makefile, this one does not pass on a failure of ESP-IDF's.
      [`sdk/build/bin/${DESKTOP}/release/tools`]: program(
        "tools",
        `const chip = require(process.cwd() + "/boards/chosen/manifest.json").build.ESP32_SUBCLASS;
         const kind = args.includes("-i") ? "instrument" : "release";
         const build = args.at(-1) + "/tmp/esp32/chosen/" + kind + "/rubble/xsProj-" + chip + "/build";
         if (process.env.FAIL === "idf.py") console.log("idf.py broke"); else make(build, ${OUTPUTS});`,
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
      PATH: [join(idf, "tools"), dirname(process.execPath), "/usr/bin", "/bin"].join(delimiter),
      MODDABLE: sdk || join(root, "sdk"),
      IDF_PATH: idf,
      RUBBLE_BUILD_DIR: join(root, "Builds"),
      CALLS: log,
    },
    calls(): { name: string; args: string[]; cwd: string }[] {
      const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
      return lines.map((line) => JSON.parse(line));
    },
  };
}
