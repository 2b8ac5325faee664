import { replay, report } from "../../hal/hosts/virtual/replay";
import { MemoryStore } from "../../hal/hosts/memory-store";
import { parseRecording } from "../../hal/hosts/virtual/recording/text";
import { tap } from "../support/play";

/** Like `play`, and each frame also has its time, the notice on the screen, the ship, and whether it saved. */
export function watch(text, { store = new MemoryStore(), ...ports } = {}) {
  let saved = false;
  store.keep = () => (saved = true);
  return Array.from(replay(parseRecording(text), { store, ...ports }), (rig) => {
    const frame = report(rig);
    const { notice } = rig.firmware.cabinet.status;
    Object.assign(frame, {
      ms: Math.floor(((rig.frames - 1) * 50) / 3),
      notice,
      saved,
      ship: ofKind(frame, "ship")[0],
    });
    saved = false;
    return frame;
  });
}

export const ofKind = (frame, kind) => frame.objects.filter((it) => it.kind === kind);

/** The values that a field takes, without repeats. */
export const changes = (frames, field) => frames.map((it) => it[field]).filter((it, n, all) => it !== all[n - 1]);

/** A press of each control in turn, 200 ms apart. */
export const taps = (from, controls) => controls.map((control, n) => tap(from + n * 200, control)).join("");

export const times = (count, control) => Array(count).fill(control);

/** Jumps about and shoots for a minute, which scores a little and soon loses two ships. */
const reckless = (from) => Array.from({ length: 150 }, (_, n) => taps(from + n * 400, ["fire", "hyperspace"])).join("");

/** The text of a reckless game up to the moment when `done` first holds, and that moment. */
export function playedUntil(start, done) {
  const text = start + reckless(2000);
  let ms;
  for (const rig of replay(parseRecording(text))) {
    ms = rig.now;
    if (done({ mode: rig.firmware.cabinet.mode, ms })) break;
  }
  const lines = text.split("\n").filter((line) => !(parseInt(line) > ms));
  return { ms: ms + 1, text: `${lines.join("\n")}${ms + 1} fire up\n${ms + 1} hyperspace up\n` };
}
