import { defineConfig } from "vitest/config";
import { V8_FLAGS } from "./test/support/v8-flags";

/** These replace modules, or declare looks, which is refused once a catalogue has been made. */
const ALONE = [
  "test/hal/hosts/moddable/{audio,collector}.test.ts",
  "test/library/{answers,ideas}.test.ts",
  "test/tools/bake/declarations.test.ts",
];
/** These load games of one's own, and from then on the inspector wraps the firmware. */
const INSPECTED = [
  "test/{examples,releases/games}.test.ts",
  "test/tools/installer/site.test.ts",
  "test/tools/own-game/*.test.ts",
];

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    execArgv: V8_FLAGS,
    // esbuild spends a fifth of its time collecting garbage at the usual 100.
    env: { GOGC: "400" },
    // esptool-js prints these whenever a port closes.
    onConsoleLog: (text) => !text.startsWith("TRACE"),
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    // Most files share a process, since a new one must load and compile the whole firmware again.
    projects: [
      { name: "shared", isolate: false, include: ["test/**/*.test.ts"], exclude: [...ALONE, ...INSPECTED] },
      { name: "inspected", isolate: false, include: INSPECTED },
      { name: "alone", include: ALONE },
    ].map((test) => ({ extends: true, test })),
  },
});
