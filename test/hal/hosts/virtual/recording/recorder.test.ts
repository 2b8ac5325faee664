import { expect, test } from "vitest";
import { parseRecording, Recorder, writeRecording } from "../../../../../hal/hosts/virtual/recording/text";
import { LARGEST_RECORDING_MB, LONGEST_RECORDING_MS } from "../../../../../hal/hosts/virtual/recording/recording";

const textOf = (tape) => writeRecording({ seed: 1, settings: {}, flash: {}, ...tape });

test("a session that outlasts the limit keeps its first 72 hours, which replay accepts, and grows no more", () => {
  const recorder = new Recorder();
  for (let ms = LONGEST_RECORDING_MS - 100; ms < LONGEST_RECORDING_MS + 1000; ms += 17) {
    recorder.edges.push({ ms, control: "fire", down: ms % 2 === 0 });
    recorder.reach(ms + 17);
  }
  const { end, edges } = parseRecording(textOf(recorder.tape));
  expect([recorder.full, end, [...edges].length]).toEqual([true, LONGEST_RECORDING_MS - 15, 5]);
  expect(recorder.edges).toHaveLength(5);
});

test("a session of endless hammering stops short of the limit on size", () => {
  const recorder = new Recorder();
  const longest = { ms: LONGEST_RECORDING_MS - 100, control: "hyperspace", down: true };
  for (let edges = 0; edges < 3e6; edges++) recorder.reach(recorder.edges.push(longest) && longest.ms);
  const lineBytes = textOf({ edges: [longest], end: 0 }).length - textOf({ edges: [], end: 0 }).length;
  expect(recorder.tape.edges.length * lineBytes).toBeLessThan((LARGEST_RECORDING_MB - 1) * 2 ** 20);
});
