import config from "mc/config";
import Modules from "modules";
import { driversOf, type DriverName } from "./needs";

// This runs in the linker, so it stops a build with plain mcconfig whose board has changed since it was baked.
for (const name of driversOf(config.board))
  if (!config.drivers.includes(name)) throw new Error(`The board needs the ${name} driver. Run "npm run build" first.`);

/** What a driver exports. An `import` of it would not link in the images that leave it out. */
export function loadDriver<Exports>(name: DriverName): Exports {
  // The second argument asks for all the exports, not only the default.
  const importNow = Modules.importNow as (module: string, all: true) => Exports;
  return importNow(`hal/hosts/esp32/drivers/${name}/driver`, true);
}
