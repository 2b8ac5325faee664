import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { UserError } from "../user-error";

/** XS is built for Xtensa to count instructions, and for the host to run quickly. */
export type Processor = "xtensa" | "host";

export interface Prerequisite {
  /** A program on the PATH, or an absolute path. */
  readonly file: string;
  readonly debianPackage: string;
}

export const GCC_SOURCE = "/usr/src/gcc-12/gcc-12.2.0-dfsg.tar.xz";

const prerequisites: Record<Processor, Prerequisite[]> = {
  host: [
    { file: "cc", debianPackage: "gcc" },
    { file: "tar", debianPackage: "tar" },
  ],
  xtensa: [
    { file: "xtensa-lx106-elf-gcc", debianPackage: "gcc-xtensa-lx106" },
    { file: "/usr/lib/xtensa-lx106-elf/picolibc.specs", debianPackage: "picolibc-xtensa-lx106-elf" },
    { file: GCC_SOURCE, debianPackage: "gcc-12-source" },
    { file: "qemu-system-xtensa", debianPackage: "qemu-system-misc" },
    { file: "tar", debianPackage: "tar" },
    { file: "xz", debianPackage: "xz-utils" },
  ],
};

export function missingTools(processor: Processor): Prerequisite[] {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return prerequisites[processor].filter(({ file }) => !folders.some((folder) => existsSync(resolve(folder, file))));
}

export function requireTools(processor: Processor): void {
  const missing = missingTools(processor);
  if (missing.length === 0) return;
  throw new UserError(
    `building XS needs ${missing.map((it) => it.file).join(", ")}.\n` +
      `On Debian 12: sudo apt-get install ${missing.map((it) => it.debianPackage).join(" ")}`,
  );
}
