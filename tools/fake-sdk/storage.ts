/** What the SDK keeps in the flash. */
import type { Hardware } from "./hardware";
import type { Core } from "./loop";
import type { Modules } from "./sdk";

export function fakeStorage(hardware: Hardware, core: Core): Modules {
  const { preferences, broken } = hardware;
  const place = (domain: string, key: string): string => {
    if (domain.length > 15 || key.length > 15) throw new Error("nvs set fail");
    return `${domain}/${key}`;
  };
  const preference = {
    get: (domain: string, key: string) => preferences.get(place(domain, key))?.slice(0),
    delete: (domain: string, key: string) => preferences.delete(place(domain, key)),
    set: core.native((domain: string, key: string, value: string | ArrayBuffer): void => {
      if (typeof value !== "string" && String(value) !== "[object ArrayBuffer]") throw new Error("unsupported type");
      if (broken.flash) throw new Error("nvs set fail");
      hardware.writes++;
      core.spend(0, hardware.writeMs * 1_000_000);
      preferences.set(place(domain, key), value.slice(0));
    }),
  };
  return { preference };
}
