/** The build settings that only the linked image can confirm. hal/hosts/esp32/build/honoured.c sees to the rest. */
import { readFileSync } from "node:fs";
import { packagePath } from "../paths";
import { SDK_VERSION } from "../sdk";
import { UserError } from "../user-error";

/** The functions that the settings put in IRAM. */
export function expectedInIram(): string[] {
  const header = readFileSync(packagePath("hal/hosts/esp32/build/in-ram.h"), "utf8");
  const placed = [...header.matchAll(/^IN_RAM\((\w+)\)/gm)].map(([, name]) => name);
  // The linker keeps the polled call only if the SDK's call was renamed to it.
  return [...placed, "spi_device_polling_transmit"];
}

/** `table` is what `objdump -t` prints of the image. */
export function checkSymbols(table: string): void {
  const missing = expectedInIram().filter((name) => !new RegExp(`\\.iram0\\.text\\s.*\\s${name}$`, "m").test(table));
  if (missing.length)
    throw new UserError(
      `a build setting did not take effect: the image has no ${missing.join(", ")} in IRAM, and would be slow.\n` +
        `The settings are in hal/hosts/esp32/build, and were made for Moddable SDK ${SDK_VERSION}.`,
    );
}
