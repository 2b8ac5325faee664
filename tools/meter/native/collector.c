/* Compiled in place of xsMemory.c, so that xtensa.c can stand between the engine and its collector. */
#pragma weak fxCollect
#include "xsMemory.c"

void engineCollect(txMachine *the, txFlag flag) __attribute__((alias("fxCollect")));
