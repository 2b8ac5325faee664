import { parseRecording } from "../../recording/parse";
import { checkSize, RecordingError } from "../../recording/recording";
import { writeRecording } from "../../recording/write";
import type { Arcade } from "./arcade";
import { byId } from "../../control-panel/element";
import type { Live } from "./sessions";

const MESSAGE_MS = 10_000;
let messageTimer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line of text over the foot of the screen for a while. */
export function say(message: string): void {
  byId("message").textContent = message;
  clearTimeout(messageTimer);
  messageTimer = setTimeout(() => byId("message").replaceChildren(), MESSAGE_MS);
}

/** Wires up the buttons below the coin door. */
export function fitTools(arcade: Arcade): void {
  const chooser = byId<HTMLInputElement>("file");
  byId("save").onclick = () => arcade.live && save(arcade.live, "rubble", `at ${arcade.position}`);
  byId("save-fault").onclick = () => arcade.crashed && save(arcade.crashed, "rubble-fault", "in the fault");
  byId("load").onclick = () => chooser.click();
  byId("restart").onclick = () => arcade.restart();
  byId("message").onclick = () => say("");
  byId("stop").onclick = () => {
    arcade.stopPlayback();
    say("");
  };
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) void load(arcade, file);
    // Or choosing the same file again would be no change.
    chooser.value = "";
  };
}

function save({ recording, recorder }: Live, name: string, ending: string): void {
  const href = URL.createObjectURL(new Blob([writeRecording(recording)], { type: "text/plain" }));
  const download = `${name}-${recording.seed}.txt`;
  Object.assign(document.createElement("a"), { href, download }).click();
  const hours = Math.round(recording.end / 3_600_000);
  const cutShort = `after ${hours} hours, when it reached the limit of a recording. Restart begins a new one`;
  say(`${download} ends ${recorder.full ? cutShort : ending}.`);
}

async function load(arcade: Arcade, file: File): Promise<void> {
  try {
    checkSize(file.size);
    arcade.play(parseRecording(await file.text()));
    say(`Playing ${file.name}. Your own game and scores are set aside.`);
  } catch (error) {
    say(error instanceof RecordingError ? error.in(file.name) : `${file.name}: ${error}`);
  }
}
