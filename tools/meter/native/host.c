/* The machine that runs the command line. It counts no instructions. */
#include <fcntl.h>
#include "meter.h"

uint32_t cycleCount(void) {
  return 0;
}

int openFile(const char *name) {
  return open(name, O_RDONLY);
}

int readFile(int file, void *bytes, int size) {
  return read(file, bytes, size);
}

int writeFile(int file, const void *bytes, int size) {
  return write(file, bytes, size);
}

void fxCollect(txMachine *the, txFlag flag) {
  engineCollect(the, flag);
}

void callOnNewStack(void (*function)(void)) {
  fail("only the meter's engine has a second core");
}
