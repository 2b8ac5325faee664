/* The SDK's XS keeps integers out of soft float in these three built-ins, and the meter's older one does not. */
#include "meter.h"

static bool allIntegers(txMachine *the) {
  for (int i = 0; i < mxArgc; i++)
    if (mxArgv(i)->kind != XS_INTEGER_KIND) return false;
  return mxArgc > 0;
}

static void extreme(txMachine *the, bool greatest) {
  txInteger best = mxArgv(0)->value.integer;
  for (int i = 1; i < mxArgc; i++)
    if ((mxArgv(i)->value.integer > best) == greatest) best = mxArgv(i)->value.integer;
  fxInteger(the, mxResult, best);
}

static void min(txMachine *the) {
  allIntegers(the) ? extreme(the, false) : fx_Math_min(the);
}

static void max(txMachine *the) {
  allIntegers(the) ? extreme(the, true) : fx_Math_max(the);
}

static void fromCharCode(txMachine *the) {
  uint32_t code = mxArgc == 1 && allIntegers(the) ? mxArgv(0)->value.integer : 0;
  if (code == 0 || code > 127) return fx_String_fromCharCode(the);
  fxString(the, mxResult, (char[]){code, 0});
}

static void replace(txMachine *the, txID owner, txID name, txCallback callback) {
  fxNewHostFunction(the, callback, 1, name, XS_NO_ID);
  mxPush(mxGlobal);
  mxGetID(owner);
  mxSetID(name);
  mxPop();
}

void addIntegerPaths(txMachine *the) {
  replace(the, mxID(_Math), mxID(_min), min);
  replace(the, mxID(_Math), mxID(_max), max);
  replace(the, mxID(_String), mxID(_fromCharCode), fromCharCode);
}
