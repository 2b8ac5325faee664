/*
 * Stands in for Poco and the SPI driver. Converting the arguments counts as script, and the rest is modelled. Poco
 * draws a rectangle in slabs of rows. The bus sends one while the core draws the next, or goes back to its script.
 */
#include "meter.h"

typedef struct {
  int32_t x, y, width, height;
} Box;

/* The numbers in a Poco's handle. A Bitmap's has the first two. */
enum { WIDTH, HEIGHT, LIST_LENGTH, SLAB_PIXELS };
/* Bytes in Poco's display list. */
enum { FILL_BYTES = 12, MASK_BYTES = 20 };
/* The driver sends pixels of three bytes in batches of so many. */
enum { WIDE_SLAB_PIXELS = 340 };

static Box rectangle;
static int32_t listBytes, layers, fillPixels, maskPixels;
/* When the last slab will have left. */
static int64_t busFreeAt;

static int32_t overlap(int32_t start, int32_t size, int32_t otherStart, int32_t otherSize) {
  int32_t end = start + size < otherStart + otherSize ? start + size : otherStart + otherSize;
  int32_t length = end - (start > otherStart ? start : otherStart);
  return length > 0 ? length : 0;
}

static void addLayer(Box box, int32_t *drawn, int bytes) {
  int32_t pixels = overlap(box.x, box.width, rectangle.x, rectangle.width) *
                   overlap(box.y, box.height, rectangle.y, rectangle.height);
  layers++;
  *drawn += pixels;
  if (pixels > 0) listBytes += bytes; /* Poco drops what is clipped away. */
}

/* The driver polls, so the core is busy meanwhile. */
static void waitForBus(void) {
  if (busFreeAt > core->ns) spend(busFreeAt - core->ns);
}

/* The driver puts the pixels in the panel's form while the last ones leave, and then starts a transfer. */
static void sendSlab(int32_t pixels) {
  for (int32_t batch; pixels > 0; pixels -= batch) {
    batch = model.hasWidePixels && pixels > WIDE_SLAB_PIXELS ? WIDE_SLAB_PIXELS : pixels;
    spend(slowed(batch * (model.hasWidePixels ? model.widePixelNs : model.swapPixelNs)));
    waitForBus();
    spend(slowed(model.slabNs));
    busFreeAt = core->ns + (int64_t)batch * model.wirePixelNs;
  }
}

static void send(const int32_t *poco) {
  int32_t drawingNs = layers * model.layerNs + fillPixels * model.fillPixelNs + maskPixels * model.maskPixelNs;
  int32_t rows = poco[SLAB_PIXELS] / rectangle.width ?: 1;
  if (rows > 2) rows &= ~1;
  waitForBus();
  spend(slowed(model.rectangleNs));
  for (int32_t left = rectangle.height; left > 0; left -= rows) {
    if (rows > left) rows = left;
    spend(slowed(drawingNs) * rows / rectangle.height);
    sendSlab(rows * rectangle.width);
  }
  core->tally.rectangles++;
  core->tally.maskPixels += maskPixels;
  core->tally.pixels += rectangle.width * rectangle.height;
}

static Box boxFrom(txMachine *the, int first) {
  return (Box){INTEGER_ARGUMENT(first), INTEGER_ARGUMENT(first + 1),
               INTEGER_ARGUMENT(first + 2), INTEGER_ARGUMENT(first + 3)};
}

static bool fits(Box box, const int32_t *size) {
  return box.x >= 0 && box.y >= 0 && box.width > 0 && box.height > 0 &&
         box.x + box.width <= size[WIDTH] && box.y + box.height <= size[HEIGHT];
}

static void begin(txMachine *the) {
  rectangle = boxFrom(the, 0);
  if (!fits(rectangle, HANDLE(mxThis))) mxRangeError("rectangle is off the panel");
  listBytes = layers = fillPixels = maskPixels = 0;
}

static void fillRectangle(txMachine *the) {
  HANDLE(mxThis);
  INTEGER_ARGUMENT(0);
  Box box = boxFrom(the, 1);
  UNCOUNTED(addLayer(box, &fillPixels, FILL_BYTES));
}

static void drawGray(txMachine *the) {
  HANDLE(mxThis);
  INTEGER_ARGUMENT(1);
  Box source = boxFrom(the, 4);
  if (!fits(source, HANDLE(mxArgv(0)))) mxRangeError("source is outside the bitmap");
  Box box = {INTEGER_ARGUMENT(2), INTEGER_ARGUMENT(3), source.width, source.height};
  UNCOUNTED(addLayer(box, &maskPixels, MASK_BYTES));
}

static void end(txMachine *the) {
  if (listBytes > HANDLE(mxThis)[LIST_LENGTH]) mxRangeError("display list overflow");
  if (core->account != NOBODY) UNCOUNTED(send(HANDLE(mxThis)));
}

static void microsecondsSince(txMachine *the) {
  int64_t ns = core->tally.rectangles ? busFreeAt : core->ns;
  fxInteger(the, mxResult, (ns - (int64_t)INTEGER_ARGUMENT(0) * model.millisecondNs) / 1000);
}

static void handle(txMachine *the) {
  Handle made = {0};
  for (int i = 1; i < mxArgc; i++) made.numbers[i - 1] = INTEGER_ARGUMENT(i);
  fxNewHostObject(the, NULL)->value.instance.prototype = fxToInstance(the, mxArgv(0));
  fxSetHostChunk(the, the->stack, &made, sizeof made);
  mxPullSlot(mxResult);
}

const Native canvasNatives[] = {
    {"handle", handle}, {"begin", begin}, {"fillRectangle", fillRectangle},
    {"drawGray", drawGray}, {"end", end}, {"microsecondsSince", microsecondsSince}, {0},
};
