#include "xsmc.h"

struct BoardValues boardValues;

#define TAKE(name) xsmcGet(xsResult, xsArg(0), xsID(#name)); boardValues.name = xsmcToInteger(xsResult);

void xs_setBoardValues(xsMachine *the) { BOARD_VALUES(TAKE) }
