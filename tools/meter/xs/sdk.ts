/** Stands in for the SDK's modules under the real ESP32 host. What a frame of play calls is native, as it is there. */
import "./native";

const { begin, fillRectangle, drawGray, drawMonochrome, end, ignore } = native;

/** A class whose instances are handles that hold the numbers taken from the constructor's arguments. */
function nativeClass<Args extends unknown[]>(
  methods: object,
  numbers: (...args: Args) => number[],
): (...args: Args) => object {
  return function (...args) {
    return native.handle(methods, ...numbers(...args));
  };
}

const screen = { width: 320, height: 240 };
Object.assign(globalThis, { screen });

export const Time = Object.defineProperty({}, "ticks", { get: native.now });

/** The host has one timer. The bench calls `fire`. */
export const Timer = {
  schedule: native.schedule,
  fire: ignore,
  repeat(callback: (timer: object) => void): void {
    Timer.fire = callback.bind(undefined, native.handle(Timer));
  },
};

export const Poco = nativeClass(
  { begin, fillRectangle, drawGray, drawMonochrome, end, close: ignore },
  ({ width, height }: typeof screen, options: { displayListLength: number }) => [
    width,
    height,
    options.displayListLength,
  ],
);

export function Bitmap(width: number, height: number, format: number, buffer: unknown): object {
  return Object.assign(native.handle(Bitmap.prototype, width, height, format), { buffer });
}
Bitmap.Monochrome = 3;
Bitmap.Gray16 = 4;

const resource = native.load("masks");

/** Nothing reads the samples, so the masks stand in for them too. */
export function Resource(): object {
  return resource;
}

export const AudioOut = Object.assign(
  nativeClass({ enqueue: native.enqueue, start: ignore, stop: ignore }, () => []),
  { Flush: 2, Volume: 4, RawSamples: 5 },
);

export const DigitalBank = Object.assign(
  nativeClass({ read: native.readBank }, ({ bank, pins }: { bank: number; pins: number }) => [bank, pins]),
  { Input: 0, InputPullUp: 1, InputPullDown: 2 },
);

/** The meter never stalls, so its latches need see nothing. */
export const Monitor = nativeClass({ rises: 0, falls: 0 }, () => []);

export const Debug = { gc: native.collectGarbage };

export const Instrumentation = { get: ignore, map: ignore };

/** Piu is C that the meter does not have, so the service screens are not drawn. */
export class PiuServiceScreen {
  show = ignore;
  hide = ignore;
  paint = ignore;

  turnScreen(degrees: number): void {
    screen.width = degrees % 180 ? 320 : 240;
    screen.height = degrees % 180 ? 240 : 320;
  }
}
