import { LIMITS, SIGNALS } from "../../../board/board";
import type { FittedOutputs } from "./recording";
import { expected, numberIn } from "./words";

export function outputLines({ signals, marqueePixels }: FittedOutputs): string {
  return [...signals, ...(marqueePixels ? [`marquee ${marqueePixels}`] : [])].map((it) => `output ${it}\n`).join("");
}

/** Adds what follows the word "output" to those that are fitted. Throws a RangeError. */
export function withOutput(
  [name = "", ...rest]: readonly string[],
  fitted: FittedOutputs = { signals: [] },
): FittedOutputs {
  const isMarquee = name.toLowerCase() === "marquee";
  const signal = SIGNALS.find((it) => it.toLowerCase() === name.toLowerCase());
  if (!signal && !isMarquee) throw expected(`an output (${SIGNALS.join(", ")}, marquee)`, name);
  const surplus = rest.at(isMarquee ? 1 : 0);
  if (surplus) throw expected("nothing more", surplus);
  if (isMarquee)
    return { ...fitted, marqueePixels: numberIn(rest.at(0), "the marquee's pixels", 1, LIMITS.marqueePixels) };
  return { ...fitted, signals: SIGNALS.filter((it) => it === signal || fitted.signals.includes(it)) };
}
