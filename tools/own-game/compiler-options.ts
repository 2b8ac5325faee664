import { LIBRARY } from "./folder";

/** How a game's types are checked, as a tsconfig.json gives it. A board has neither a DOM nor Node. */
export const COMPILER_OPTIONS = {
  target: "es2023",
  lib: ["es2023"],
  types: [],
  module: "preserve",
  strict: true,
  isolatedModules: true,
  allowJs: true,
  allowImportingTsExtensions: true,
  noEmit: true,
  paths: Object.fromEntries(Object.entries(LIBRARY).map(([name, file]) => [name, [file]])),
};
