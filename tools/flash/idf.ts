/** The user's ESP-IDF. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findProgram, GUIDES, type Sdk } from "../sdk";
import { UserError } from "../user-error";

const WINDOWS = process.platform === "win32";
const IDF_VERSION = "v6.0.2";
const ACTIVATE =
  "Activate ESP-IDF in this terminal: run the activate_idf script that its Installation Manager made, " +
  `or ${WINDOWS ? "export.bat" : '". $IDF_PATH/export.sh"'}.`;
/** These clear a stuck I2C bus before they have reset its controller. */
const OLD_I2C_DRIVER = /^v6\.0(\.[01])?(-|$)/;

export interface Idf {
  readonly root: string;
  readonly version: string;
  /** The user's PATH, on which ESP-IDF's Python and idf.py are sure to be found. */
  readonly path: string;
}

/** The SDK says which version of ESP-IDF it needs. Without an SDK, that is not checked. */
export function findIdf(sdk: Sdk | undefined): Idf {
  const wanted = sdk && wantedVersion(sdk);
  // A new clone, since "git checkout" cannot bring a shallow one to another version.
  const tag = wanted && seriesOf(wanted) !== seriesOf(IDF_VERSION) ? wanted : IDF_VERSION;
  const setUp =
    `Install ESP-IDF ${tag} in a path with no spaces, by the steps in\n${GUIDES}/devices/esp32.md\n` +
    `In place of that guide's clone, use\n  git clone -b ${tag} --recursive https://github.com/espressif/esp-idf.git`;

  const { IDF_PATH: root, IDF_PYTHON_ENV_PATH: python, PATH } = process.env;
  if (!root) throw new UserError(`this needs ESP-IDF, and IDF_PATH is not set.\n${setUp}\n${ACTIVATE}`);
  if (!existsSync(join(root, "tools", "idf.py")))
    throw new UserError(`IDF_PATH is ${root}, which holds no ESP-IDF.\n${setUp}`);
  if (/\s/.test(root)) throw new UserError(`the SDK cannot use ${root}, which has a space in it.\n${setUp}`);

  // The SDK's makefile asks git in the same way, and refuses another major or minor version.
  const git = spawnSync("git", ["-C", root, "describe", "--always", "--abbrev=0"], { encoding: "utf8" });
  const version = git.stdout?.trim() || "of no version that git can name";
  if (wanted && seriesOf(version) !== seriesOf(wanted))
    throw new UserError(`the ESP-IDF in ${root} is ${version}.\n${setUp}`);
  if (OLD_I2C_DRIVER.test(version))
    throw new UserError(
      `the ESP-IDF in ${root} is ${version}, in which a glitch on the I2C bus can restart the board.\n${setUp}`,
    );

  // The Installation Manager makes idf.py a function of the user's shell, which make cannot see.
  const folders = [python && join(python, WINDOWS ? "Scripts" : "bin"), PATH, join(root, "tools")];
  return { root, version, path: folders.filter(Boolean).join(delimiter) };
}

/** Finds one of the compiler's programs. Only ESP-IDF's own scripts know where they are, and put them on the PATH. */
export function requireTool({ path }: Idf, chip: string, tool: "gcc" | "objdump"): string {
  const name = `xtensa-${chip}-elf-${tool}`;
  const program = findProgram(name, path);
  if (!program) throw new UserError(`ESP-IDF's ${name} is not on the PATH.\n${ACTIVATE}`);
  return program;
}

function wantedVersion({ root }: Sdk): string {
  const file = join(root, "build", "devices", "esp32", "manifest.json");
  const version = existsSync(file) && JSON.parse(readFileSync(file, "utf8")).build?.EXPECTED_ESP_IDF;
  if (!version) throw new UserError(`the SDK does not say which ESP-IDF it needs: no EXPECTED_ESP_IDF in ${file}.`);
  return version;
}

function seriesOf(version: string): string {
  return version.split(".").slice(0, 2).join(".");
}
