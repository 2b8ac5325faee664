/** Changes to the source of XS 13.3. All but the last two make it do as the SDK's newer engine and its linker do on a board. */

export interface Patch {
  readonly file: string;
  readonly from: string;
  readonly to: string;
}

/** Opens `Math.min` or `Math.max` with a path for integers. */
function integerExtreme(name: string, beats: "<" | ">"): Patch {
  const from = `void fx_Math_${name}(txMachine* the)\n{`;
  const path = `
    txInteger best = 0, at = 0;
    for (; at < mxArgc && mxArgv(at)->kind == XS_INTEGER_KIND; at++)
      if (at == 0 || mxArgv(at)->value.integer ${beats} best) best = mxArgv(at)->value.integer;
    if (at > 0 && at == mxArgc) return fxInteger(the, mxResult, best);`;
  return { file: "xsMath.c", from, to: from + path };
}

export const PATCHES: readonly Patch[] = [
  // The linker leaves string literals and the code of functions in ROM, where this engine would copy them at each use.
  { file: "xsRun.c", from: "\t\tXS_CODE_STRING:", to: "XS_CODE_STRING: goto XS_CODE_STRING_ARCHIVE;" },
  { file: "xsRun.c", from: "\t\tXS_CODE_CODE:", to: "XS_CODE_CODE: goto XS_CODE_CODE_ARCHIVE;" },

  // An array literal does not call `fill`, and setting its length makes no double.
  {
    file: "xsCode.c",
    from: "if (!item) {\n\t\t\t\tfxCoderAddIndex(param, 1, XS_CODE_GET_LOCAL_1, array);",
    to: "if (0) {",
  },
  {
    file: "xsArray.c",
    from: "length);\n    mxResult->value.number = array->value.array.length;\n    mxResult->kind = XS_NUMBER_KIND;",
    to: "length);",
  },

  // An array's spare room is cleared. Otherwise the collector would take it for values once the array had a hole.
  {
    file: "xsMemory.c",
    from: "\t\toffset += sizeof(txChunk);\n\t\tc_memset(data + offset, 0, capacity - offset);\n\t#endif",
    to: "#endif\noffset += sizeof(txChunk); c_memset(data + offset, 0, capacity - offset);",
  },

  // These three built-ins keep integers out of soft float.
  integerExtreme("min", "<"),
  integerExtreme("max", ">"),
  {
    file: "xsString.c",
    from: "\t\ttxNumber number = fxToNumber(the, mxArgv(index));\n\t\tswitch (c_fpclassify(number)) {",
    to: `if (mxArgv(index)->kind == XS_INTEGER_KIND) { mxArgv(index++)->value.integer &= 0xffff; continue; }
      txNumber number = fxToNumber(the, mxArgv(index));
      switch (c_fpclassify(number)) {`,
  },

  // The meter charges cache misses for a call of a function that has not run lately.
  {
    file: "xsRun.c",
    from: "\t\t\t\t\t\tmxCode = slot->value.code.address;",
    to: "mxCode = slot->value.code.address; if (the->coldCalls >= WARM_UNTIL(mxCode)) chargeColdCall(the, mxCode);",
  },

  // The meter's own `fxCollect` stands between the engine and its collector, to count what that costs.
  {
    file: "xsMemory.c",
    from: "void fxCollect(txMachine* the, txFlag theFlag)\n",
    to: "void engineCollect(txMachine* the, txFlag theFlag)\n",
  },
];
