/** A test ends too soon to repay V8's most ambitious compiling, or the collector's threads. */
export const V8_FLAGS = ["--max-inlined-bytecode-size-cumulative=150", "--single-threaded-gc"];
