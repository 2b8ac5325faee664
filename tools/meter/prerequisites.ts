import { existsSync, readdirSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { UserError } from "../user-error";

/** XS is built for Xtensa to count instructions, and for the host to run quickly. */
export type Processor = "xtensa" | "host";

/** Any version will do, since only the assembly for soft float and division is taken from it. */
export const GCC_SOURCE = findGccSource() ?? "/usr/src/gcc-*/gcc-*.tar.xz";

function findGccSource(): string | undefined {
  const inside = (folder: string): string[] =>
    existsSync(folder) ? readdirSync(folder).map((it) => join(folder, it)) : [];
  const folders = inside("/usr/src").filter((it) => /gcc-\d+$/.test(it));
  return folders.flatMap(inside).find((it) => /gcc-[^/]*\.tar\.xz$/.test(it));
}

/** Each program on the PATH, or absolute path, with the Debian package that has it. */
const PACKAGES: Record<Processor, Record<string, string>> = {
  host: { cc: "gcc", tar: "tar" },
  xtensa: {
    "xtensa-lx106-elf-gcc": "gcc-xtensa-lx106",
    "/usr/lib/xtensa-lx106-elf/picolibc.specs": "picolibc-xtensa-lx106-elf",
    [GCC_SOURCE]: "gcc-12-source",
    "qemu-system-xtensa": "qemu-system-misc",
    tar: "tar",
    xz: "xz-utils",
  },
};

export function missingTools(processor: Processor): string[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return Object.keys(PACKAGES[processor]).filter((file) => !folders.some((it) => existsSync(resolve(it, file))));
}

export function requireTools(processor: Processor): void {
  const missing = missingTools(processor);
  if (missing.length === 0) return;
  const packages = missing.map((it) => PACKAGES[processor][it]).join(" ");
  throw new UserError(
    `building XS needs ${missing.join(", ")}.\n` +
      `On Debian 12, Ubuntu 24.04 or later: sudo apt-get install ${packages}\n` +
      "On another system, run this command in a Debian container, or on Windows under WSL.",
  );
}
