import { findIdf, requireTool } from "../flash/idf";
import { checkPort, requirePorts } from "../flash/ports";
import { requireTools } from "../meter/prerequisites";
import { findSdk, requireTriedVersion, SDK_VERSION, type Sdk } from "../sdk";
import { UserError } from "../user-error";

/** Each check is the one that the commands themselves make, so the two cannot disagree. */
export function doctor(): void {
  let sdk: Sdk | undefined;
  report(`Moddable SDK ${SDK_VERSION}`, "sim, flash", () => {
    sdk = findSdk();
    requireTriedVersion(sdk);
    return sdk.root;
  });
  report("ESP-IDF", "flash", () => {
    const idf = findIdf(sdk);
    requireTool(idf, "esp32", "gcc");
    return `${idf.version} in ${idf.root}`;
  });
  report("Serial port", "flash", () => requirePorts().map(checkPort).join(", "));
  report("Meter tools", "bench", () => requireTools("xtensa"));
  report("C compiler", "soak, replay --engine xs", () => requireTools("host"));
  console.log("\nplay, new, test, replay and board need only Node.");
}

function report(name: string, commands: string, check: () => unknown): void {
  try {
    const found = check();
    console.log(`ok       ${name} (for ${commands})${found ? `: ${found}` : ""}`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.log(`missing  ${name} (for ${commands})\n${error.message.replace(/^/gm, "           ")}`);
  }
}
