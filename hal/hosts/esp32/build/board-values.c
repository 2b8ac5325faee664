#include "xsmc.h"

struct BoardValues boardValues;

/* A value that is not given stays as it was. */
#define TAKE(name) \
    xsmcGet(xsResult, xsArg(0), xsID(#name)); \
    if (xsmcTypeOf(xsResult) != xsUndefinedType) boardValues.name = xsmcToInteger(xsResult);

void xs_setBoardValues(xsMachine *the) { BOARD_VALUES(TAKE) }
