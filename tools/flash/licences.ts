/** The licences and notices that must go with a shared image, from the SDK and the ESP-IDF that built it. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../paths";
import type { Sdk } from "../sdk";
import { UserError } from "../user-error";
import type { Idf } from "./idf";

export function licencesOf(sdk: Sdk, idf: Idf): string {
  return [
    notice("Rubble", packagePath(), /^LICENSE$/),
    notice(`Moddable SDK ${sdk.version}`, join(sdk.root, "licenses"), /^(NOTICE|readme\.md)$/),
    notice("The Moddable SDK's runtime", join(sdk.root, "licenses"), /^l?gpl-3\.0\.txt$/),
    notice(`ESP-IDF ${idf.version}`, idf.root, /^LICENSE$/),
    notice("Others' code in ESP-IDF", join(idf.root, "docs", "en"), /^COPYRIGHT/),
    notice("FreeRTOS", join(idf.root, "components", "freertos", "FreeRTOS-Kernel"), /^LICENSE/),
    notice("The C library", join(idf.root, "components", "esp_libc"), /^COPYING\.NEWLIB$/),
  ].join("");
}

/** The files of a folder whose names match, each under a heading. */
export function notice(owner: string, folder: string, names: RegExp): string {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => names.test(name)) : [];
  if (!files.length) throw new UserError(`the licence of ${owner} must go with the image, and is not in ${folder}.`);
  const rule = "=".repeat(80);
  return files.map((name) => `${rule}\n${owner}: ${name}\n${rule}\n\n${readFileSync(join(folder, name))}\n\n`).join("");
}
