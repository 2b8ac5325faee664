/* Runs programs from the working folder on XS, with a global `native` as native.ts describes it. */
#include "meter.h"
#include "xsScript.h"

enum { STDOUT = 1, STDERR = 2 };

static void writeLine(int file, const char *text) {
  for (int wrote; *text; text += wrote)
    if ((wrote = writeFile(file, text, strlen(text))) < 0) _exit(1);
  writeFile(file, "\n", 1);
}

void printLine(const char *format, ...) {
  char line[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  writeLine(STDOUT, line);
}

void fail(const char *message) {
  writeLine(STDERR, message);
  _exit(1);
}

void fxAbort(txMachine *the, int status) {
  fail(status == XS_NOT_ENOUGH_MEMORY_EXIT ? "XS ran out of heap"
       : status == XS_STACK_OVERFLOW_EXIT  ? "XS ran out of stack"
                                           : "XS aborted");
}

/* A zero follows the bytes, so that text is a C string. */
static void *loadFile(const char *name, int *size) {
  enum { STEP = 1 << 20 };
  int file = openFile(name), got = 0;
  char *bytes = NULL;
  *size = 0;
  do {
    bytes = realloc(bytes, *size + STEP);
    got = bytes ? readFile(file, bytes + *size, STEP) : -1;
    if (got < 0) fail("XS cannot read its input");
    *size += got;
  } while (got == STEP);
  bytes[*size] = 0;
  return bytes;
}

static void print(txMachine *the) {
  UNCOUNTED(writeLine(STDOUT, fxToString(the, mxArgv(0))));
}

static void load(txMachine *the) {
  int size;
  void *bytes = loadFile(fxToString(the, mxArgv(0)), &size);
  fxNewHostObject(the, NULL);
  fxSetHostBuffer(the, the->stack, bytes, size);
  mxPullSlot(mxResult);
}

/* The profiler's build has its own. */
const Native profileNatives[] __attribute__((weak)) = {{0}};

static void exitProgram(txMachine *the) {
  _exit(0);
}

static const Native fileNatives[] = {{"print", print}, {"load", load}, {"exit", exitProgram}, {0}};

static void defineNatives(txMachine *the) {
  const Native *lists[] = {accountNatives, coreNatives, canvasNatives, heapNatives, profileNatives, fileNatives, NULL};
  mxPush(mxObjectPrototype);
  txSlot *property = fxLastProperty(the, fxNewObjectInstance(the));
  for (const Native **list = lists; *list; list++)
    for (const Native *it = *list; it->name; it++)
      property = fxNextHostFunctionProperty(the, property, it->callback, 0, fxID(the, (txString)it->name), XS_NO_FLAG);
  mxPush(mxGlobal);
  mxSetID(fxID(the, "native"));
  mxPop();
}

static void runScript(txMachine *the, const char *file) {
  txStringCStream source = {0};
  source.buffer = loadFile(file, (int *)&source.size);
  txScript *script = fxParseScript(the, &source, fxStringCGetter, mxProgramFlag | mxStrictFlag);
  txSlot *program = mxProgram.value.reference;
  txSlot *realm = mxModuleInstanceInternal(program)->value.module.realm;
  fxRunScript(the, script, mxRealmGlobal(realm), C_NULL, mxRealmClosures(realm)->value.reference, C_NULL, program);
}

void runProgram(const char *file) {
  /* XS collects before each step that the slots grow by, and what is left of the last slows every later collection. */
  txCreation creation = {
      .initialChunkSize = 4 << 20, .incrementalChunkSize = 1 << 20,
      .initialHeapCount = 4096,    .incrementalHeapCount = 2048,
      .stackCount = 4096,
      .initialKeyCount = 4096,     .incrementalKeyCount = 256,
      .nameModulo = 1993,          .symbolModulo = 127,
      .parserBufferSize = 1 << 20, .parserTableModulo = 1993,
  };
  txMachine *the = fxCreateMachine(&creation, "meter", NULL, XS_NO_ID);
  fxBeginHost(the);
  mxTry(the) {
    defineNatives(the);
    runScript(the, file);
  }
  mxCatch(the) {
    mxPush(mxException);
    if (mxIsReference(the->stack)) mxGetID(fxID(the, "stack"));
    fail(fxToString(the, the->stack));
  }
}

int main(void) {
  runProgram("program.js");
  _exit(0);
}
