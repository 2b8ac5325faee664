/** What the C compiler cannot see in an engine's scripts: their types, and the built-ins that the linker strips. */
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { engineLooks } from "../../../../tools/bake/masks";
import { ENGINE_BOARD, engineFiles } from "../../../../tools/flash/build";
import { engineFor } from "../../../../tools/flash/engine";
import { packagePath } from "../../../../tools/paths";
import { findSdk, mcconfig, readSources, writeCopy } from "../../../../tools/sdk";

const MINUTES = 60_000;

describe.skipIf(!process.env.MODDABLE)("with the Moddable SDK (set MODDABLE)", { timeout: 10 * MINUTES }, () => {
  let builds, sdk, root, program;
  beforeAll(() => {
    builds = mkdtempSync(join(tmpdir(), "rubble-"));
    sdk = findSdk();
    program = typedProgram();
  }, 10 * MINUTES);
  afterAll(() => rmSync(builds, { recursive: true }));

  /** Every engine builds in one folder, so that the modules are compiled once. */
  async function link(chip) {
    root = writeCopy(builds, { ...(await readSources()), ...engineFiles(engineFor({ chip }), engineLooks()) });
    const resolving = await mcconfig(sdk, root, ["-p", `esp32:./${ENGINE_BOARD}`]);
    const folder = join(builds, "tmp/esp32/engine/release/rubble");
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const withoutIdf = ["-f", join(folder, "makefile"), `IDF_PATH=${builds}`, "IDF_VERSION=v6.0", "SDKCONFIG_H="];
    const env = { ...process.env, PATH: `${sdk.tools}:${process.env.PATH}` };
    const make = () =>
      spawnSync("make", [...withoutIdf, `${folder}/mc.xs.c`, `${folder}/mc.resources.c`], { cwd: root, env });
    return { folder, read, resolving, make };
  }

  /** The ESP32 build's modules, with the options and the typings that mcconfig gives them, checked strictly. */
  function typedProgram() {
    const args = ["mcconfig", "-p", "esp32:./boards/cyd", "-o", builds];
    execFileSync(join(sdk.tools, "tools"), args, { cwd: packagePath() });
    const folder = join(builds, "tmp/esp32/cyd/release", basename(packagePath()));
    const { compilerOptions } = JSON.parse(readFileSync(join(folder, "modules/tsconfig-base.json"), "utf8"));
    const checked = { ...compilerOptions, strict: true, skipLibCheck: true };
    const { options } = ts.convertCompilerOptionsFromJson(checked, folder);
    const roots = ["main.ts", "sdk.d.ts"].map((file) => packagePath("hal/hosts/esp32", file));
    // The SDK has typings for the pin monitor, but its manifest leaves their folder out.
    return ts.createProgram([...roots, join(sdk.root, "typings/pins/digital/monitor.d.ts")], options);
  }

  /** XS's names for the C functions behind the built-ins that the modules in a makefile call, once their art is stripped. */
  function builtInsCalled(program, makefile) {
    const checker = program.getTypeChecker();
    const names = new Set();
    let shipped;
    const visit = (node) => {
      const declaration = ts.isPropertyAccessExpression(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
      if (
        declaration &&
        shipped.includes(`.${node.name.text}`) &&
        ts.isMethodSignature(declaration) &&
        program.isSourceFileDefaultLibrary(declaration.getSourceFile())
      ) {
        const owner = declaration.parent.name.text
          .replace(/^(Readonly|Callable)/, "")
          .replace(/^(Ui|I)nt\d+Array/, "TypedArray");
        const isStatic = /Constructor$|^Math$|^JSON$/.test(owner);
        // The linker keeps `next` with whatever makes an iterator.
        if (owner !== "Iterator")
          names.add(`fx_${owner.replace("Constructor", "")}_${isStatic ? "" : "prototype_"}${node.name.text}`);
      }
      ts.forEachChild(node, visit);
    };
    for (const file of program.getSourceFiles()) {
      const copy = join(root, relative(packagePath(), file.fileName)).replace(/ts$/, "js");
      shipped = makefile.includes(copy) ? readFileSync(copy, "utf8") : "";
      if (shipped) visit(file);
    }
    return [...names];
  }

  test("every module type-checks against the SDK's own typings", () => {
    const errors = ts.getPreEmitDiagnostics(program);
    expect(errors.map((it) => `${it.file?.fileName}: ${ts.flattenDiagnosticMessageText(it.messageText, " ")}`)).toEqual(
      [],
    );
    expect(program.getSourceFiles().map((it) => it.fileName)).toContain(join(sdk.root, "typings/timer.d.ts"));
  });

  test.each(["esp32", "esp32s3"])(
    "the engine for the %s resolves, compiles and preloads, and nothing that it calls is missing",
    async (chip) => {
      const { read, resolving, make } = await link(chip);
      expect(resolving).not.toMatch(/warning|error/i);
      expect(read("mc.config.js")).toContain(`"chip": "${chip}"`);

      // The linker runs hal/hosts/esp32/cabinet, so an import that did not resolve would stop it.
      const { status, stdout, stderr } = make();
      const linking = `${stdout}${stderr}`;
      expect(status, linking).toBe(0);
      expect(linking).toMatch(/^### \d+ instances/m);
      expect(linking).not.toMatch(/^### (warning|error)/m);

      const linked = new Set(read("mc.xs.c").match(/\b(fx|xs)_\w+/g));
      const called = builtInsCalled(program, read("makefile"));
      expect(called.length).toBeGreaterThan(20);
      expect(called.filter((builtIn) => !linked.has(builtIn))).toEqual([]);
      expect(linked).not.toContain("fx_Date_prototype_getFullYear");
    },
  );
});
