/** What the C compiler cannot see in each board's scripts: their types, and the built-ins that the linker strips. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { imageManifest } from "../../../../tools/board/image";
import { boardNames, loadBoard } from "../../../../tools/board/load";
import { findSdk, Workspace } from "../../../../tools/sdk";

const MINUTES = 60_000;

describe.skipIf(!process.env.MODDABLE)("with the Moddable SDK (set MODDABLE)", { timeout: 10 * MINUTES }, () => {
  let builds, workspace, program;
  beforeAll(async () => {
    builds = mkdtempSync(join(tmpdir(), "rubble-"));
    workspace = new Workspace(findSdk(), "esp32", builds);
    program = typedProgram(await link("cyd"));
  }, 10 * MINUTES);
  afterAll(() => rmSync(builds, { recursive: true }));

  /** Every board builds in one folder, so that the modules are compiled once. */
  async function link(name) {
    workspace.writeManifest("boards/chosen/manifest.json", imageManifest(loadBoard(name)));
    const resolving = await workspace.mcconfig(["-p", "esp32:./boards/chosen"]);
    const folder = workspace.folder("tmp", "esp32/chosen/release");
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const withoutIdf = ["-f", join(folder, "makefile"), `IDF_PATH=${builds}`, "IDF_VERSION=v6.0", "SDKCONFIG_H="];
    const make = () => workspace.run("make", [...withoutIdf, `${folder}/mc.xs.c`, `${folder}/mc.resources.c`]);
    return { folder, read, resolving, make };
  }

  /** The ESP32 build's modules, with the options and the typings that mcconfig gives them, checked strictly. */
  function typedProgram({ folder, read }) {
    const { compilerOptions } = JSON.parse(read("modules/tsconfig-base.json"));
    const checked = { ...compilerOptions, strict: true, skipLibCheck: true };
    const { options } = ts.convertCompilerOptionsFromJson(checked, folder);
    const roots = ["main.ts", "drivers.d.ts"].map((file) => join(workspace.root, "hal/hosts/esp32", file));
    return ts.createProgram(roots, options);
  }

  /** XS's names for the C functions behind the built-ins that the firmware's source mentions. */
  function builtInsCalled(program) {
    const checker = program.getTypeChecker();
    const names = new Set();
    const visit = (node) => {
      const declaration = ts.isPropertyAccessExpression(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
      if (
        declaration &&
        ts.isMethodSignature(declaration) &&
        program.isSourceFileDefaultLibrary(declaration.getSourceFile())
      ) {
        const owner = declaration.parent.name.text.replace(/^Readonly/, "").replace(/^(Ui|I)nt\d+Array/, "TypedArray");
        const isStatic = /Constructor$|^Math$|^JSON$/.test(owner);
        names.add(`fx_${owner.replace("Constructor", "")}_${isStatic ? "" : "prototype_"}${node.name.text}`);
      }
      ts.forEachChild(node, visit);
    };
    for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
    return [...names];
  }

  test("every module type-checks against the SDK's own typings", () => {
    const errors = ts.getPreEmitDiagnostics(program);
    expect(errors.map((it) => `${it.file?.fileName}: ${ts.flattenDiagnosticMessageText(it.messageText, " ")}`)).toEqual(
      [],
    );
    expect(program.getSourceFiles().map((it) => it.fileName)).toContain(join(workspace.sdk.root, "typings/timer.d.ts"));
  });

  test.each(boardNames())("%s resolves, compiles and preloads, and nothing that it calls is missing", async (name) => {
    const { read, resolving, make } = await link(name);
    expect(resolving).not.toMatch(/warning|error/i);
    expect(read("mc.config.js")).toContain(`"name": "${name}"`);

    // The linker runs hal/hosts/esp32/cabinet, so an import that did not resolve would stop it.
    const linking = await make();
    expect(linking).toMatch(/^### \d+ instances/m);
    expect(linking).not.toMatch(/^### (warning|error)/m);

    const linked = new Set(read("mc.xs.c").match(/\b(fx|xs)_\w+/g));
    const called = builtInsCalled(program);
    expect(called.length).toBeGreaterThan(20);
    expect(called.filter((builtIn) => !linked.has(builtIn))).toEqual([]);
    expect(linked).not.toContain("fx_Date_prototype_getFullYear");
  });
});
