#include "meter.h"
void carryTime(void) {}
const Native deviceNatives[] = {{0}}, profileNatives[] = {{0}};
