/* Stand-ins for Poco. Converting the arguments counts as script. Drawing and sending are modelled from the areas. */
#include "meter.h"

typedef struct {
  int32_t x, y, width, height;
} Box;

/* Bytes in Poco's display list. */
enum { FILL_BYTES = 12, MASK_BYTES = 20 };

/* Instructions in Poco's C. */
typedef struct {
  uint32_t base, perPixel;
} Rate;

static struct {
  Rate oneBit, fourBit;
  uint32_t rectangleNs, pixelNs, sendNs, pixelsPerSend;
} model;

static Box rectangle;
static Rate rectangleRate;
static int32_t layers, listBytes;

uint64_t busNanoseconds(void) {
  return (uint64_t)tally.rectangles * model.rectangleNs + (uint64_t)tally.pixels * model.pixelNs +
         (uint64_t)tally.furtherSends * model.sendNs;
}

static void setDisplay(txMachine *the) {
  for (int i = 0; i < mxArgc; i++) ((uint32_t *)&model)[i] = INTEGER_ARGUMENT(i);
}

static int32_t overlap(int32_t start, int32_t size, int32_t otherStart, int32_t otherSize) {
  int32_t end = start + size < otherStart + otherSize ? start + size : otherStart + otherSize;
  int32_t length = end - (start > otherStart ? start : otherStart);
  return length > 0 ? length : 0;
}

static void rasterise(Rate rate, uint32_t pixels) {
  tally.raster += rate.base + rate.perPixel * pixels;
}

/* The rectangle's own charge covers its background and the next layer, at that one's rate. */
static void addLayer(Box box, Rate rate, int bytes, bool counted) {
  int32_t pixels = overlap(box.x, box.width, rectangle.x, rectangle.width) *
                   overlap(box.y, box.height, rectangle.y, rectangle.height);
  if (pixels == 0) return; /* Poco drops what is clipped away. */
  listBytes += bytes;
  if (++layers <= 2) rectangleRate = rate;
  else if (counted) rasterise(rate, pixels);
}

static void send(void) {
  uint32_t pixels = rectangle.width * rectangle.height;
  rasterise(rectangleRate, pixels);
  tally.rectangles++;
  tally.pixels += pixels;
  tally.furtherSends += (pixels - 1) / model.pixelsPerSend;
}

static Box boxFrom(txMachine *the, int first) {
  return (Box){INTEGER_ARGUMENT(first), INTEGER_ARGUMENT(first + 1),
               INTEGER_ARGUMENT(first + 2), INTEGER_ARGUMENT(first + 3)};
}

static bool fits(Box box, const int32_t *size) {
  return box.x >= 0 && box.y >= 0 && box.width > 0 && box.height > 0 &&
         box.x + box.width <= size[0] && box.y + box.height <= size[1];
}

static void begin(txMachine *the) {
  rectangle = boxFrom(the, 0);
  if (!fits(rectangle, HANDLE(mxThis))) mxRangeError("rectangle is off the panel");
  layers = listBytes = 0;
}

static void fillRectangle(txMachine *the) {
  HANDLE(mxThis);
  INTEGER_ARGUMENT(0);
  Box box = boxFrom(the, 1);
  UNCOUNTED(addLayer(box, model.oneBit, FILL_BYTES, was != NOBODY));
}

static void drawGray(txMachine *the) {
  enum { FORMAT = 2, MONOCHROME = 3 };
  HANDLE(mxThis);
  const int32_t *size = HANDLE(mxArgv(0));
  INTEGER_ARGUMENT(1);
  Box source = mxArgc > 4 ? boxFrom(the, 4) : (Box){0, 0, size[0], size[1]};
  if (mxArgc > 4 && !fits(source, size)) mxRangeError("source is outside the bitmap");
  Box box = {INTEGER_ARGUMENT(2), INTEGER_ARGUMENT(3), source.width, source.height};
  UNCOUNTED(addLayer(box, size[FORMAT] == MONOCHROME ? model.oneBit : model.fourBit, MASK_BYTES, was != NOBODY));
}

/* Its blank pixels are the background, so it stands for both of a rectangle's first two layers. */
static void drawMonochrome(txMachine *the) {
  HANDLE(mxThis);
  const int32_t *size = HANDLE(mxArgv(0));
  INTEGER_ARGUMENT(1);
  INTEGER_ARGUMENT(2);
  Box box = {INTEGER_ARGUMENT(3), INTEGER_ARGUMENT(4), size[0], size[1]};
  UNCOUNTED(addLayer(box, model.oneBit, 0, was != NOBODY); addLayer(box, model.oneBit, MASK_BYTES, was != NOBODY));
}

static void end(txMachine *the) {
  enum { LIST_LENGTH = 2 };
  if (listBytes > HANDLE(mxThis)[LIST_LENGTH]) mxRangeError("display list overflow");
  if (account != NOBODY) UNCOUNTED(send());
}

const Native canvasNatives[] = {
    {"setDisplay", setDisplay}, {"begin", begin}, {"fillRectangle", fillRectangle},
    {"drawGray", drawGray}, {"drawMonochrome", drawMonochrome}, {"end", end}, {0},
};
