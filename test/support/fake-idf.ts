import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { DESKTOP, SDK_VERSION } from "../../tools/sdk";
import { folderOf } from "./boards";

/** A program that logs how it was called, fails if FAIL names it, and otherwise runs `body`. */
function program(name: string, body = "") {
  return `#!${process.execPath}
    const fs = require("fs"), args = process.argv.slice(2);
    const make = (folder, files) => {
      fs.mkdirSync(folder, { recursive: true });
      for (const file in files) fs.writeFileSync(folder + "/" + file, files[file]);
    };
    fs.appendFileSync(process.env.CALLS, JSON.stringify({ name: "${name}", args, cwd: process.cwd() }) + "\\n");
    if (process.env.FAIL === "${name}") console.error("${name} broke"), process.exit(2);
    ${body}`;
}

const IN_IRAM = ["fxRunID", "fxOrdinaryGetProperty", "fxOrdinarySetProperty", "spi_device_polling_transmit"];

/**
 * For the steps around a build: an SDK that only leaves files, an ESP-IDF laid out as its Installation Manager does, and
 * a file for a serial port. Nothing here says that the firmware compiles.
 */
export function fakeToolchain({ idfVersion = "v6.0.1", expectedIdf = "v6.0", inIram = IN_IRAM } = {}) {
  const symbols = inIram.map((name) => `40080000 g     F .iram0.text\t00000100 ${name}\n`).join("");
  const root = folderOf(
    {
      "tty USB;0": "",
      "compiler/xtensa-esp32-elf-gcc": "",
      "compiler/xtensa-esp32s3-elf-gcc": "",
      "idf/tools/idf.py": "#!/bin/sh\n",
      "venv/bin/python": program("python", "if (args.includes(process.env.FAIL)) process.exit(2);"),
      "sdk/tools/VERSION": SDK_VERSION,
      "sdk/build/devices/esp32/manifest.json": JSON.stringify({ build: { EXPECTED_ESP_IDF: expectedIdf } }),
      // Like the SDK's makefile, this one calls idf.py by name, and does not pass on a failure of ESP-IDF's.
      [`sdk/build/bin/${DESKTOP}/release/tools`]: program(
        "tools",
        `require("child_process").execFileSync("idf.py");
         const chip = require(process.cwd() + "/boards/chosen/manifest.json").build.ESP32_SUBCLASS;
         const target = "/esp32/chosen/" + (args.includes("-i") ? "instrument" : "release") + "/rubble";
         if (process.env.FAIL === "idf.py") console.log("idf.py broke"), process.exit(0);
         make(args.at(-1) + "/tmp" + target + "/xsProj-" + chip + "/build", { "xs_esp32.bin": "app" });
         make(args.at(-1) + "/bin" + target, { ["xs_" + chip + ".sym"]: ${JSON.stringify(symbols)} });`,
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
    calls(): { name: string; args: string[]; cwd: string }[] {
      const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
      return lines.map((line) => JSON.parse(line));
    },
  };
}
