import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { UserError } from "../user-error";

/** XS is built for Xtensa to count instructions, and for the host to run quickly. */
export type Processor = "xtensa" | "host";

export const GCC_SOURCE = "/usr/src/gcc-12/gcc-12.2.0-dfsg.tar.xz";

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
  throw new UserError(
    `building XS needs ${missing.join(", ")}.\n` +
      `On Debian 12: sudo apt-get install ${missing.map((it) => PACKAGES[processor][it]).join(" ")}`,
  );
}
