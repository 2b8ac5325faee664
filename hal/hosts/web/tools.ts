import { parseRecording } from "../virtual/recording/parse";
import { checkSize, type Hardware, RecordingError, STANDARD_PANEL } from "../virtual/recording/recording";
import { writeRecording } from "../virtual/recording/write";
import type { Arcade } from "./arcade";
import { byId } from "./deck/element";
import { say } from "./message";
import type { Live } from "./sessions";
import { site } from "./site";

/** Wires up the buttons that save and play recordings. */
export function fitTools(arcade: Arcade): void {
  const chooser = byId<HTMLInputElement>("file");
  byId("save").onclick = () => arcade.live && save(arcade.live, "rubble", `at ${arcade.position}`);
  byId("save-fault").onclick = () => arcade.crashed && save(arcade.crashed, "rubble-fault", "in the fault");
  byId("load").onclick = () => chooser.click();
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
    const recording = parseRecording(await file.text());
    checkPanel(recording);
    arcade.play(recording);
    say(`Playing ${file.name}. Your own game and scores are set aside.`);
  } catch (error) {
    say(error instanceof RecordingError ? error.in(file.name) : `${file.name}: ${error}`);
  }
}

/** The page's shapes and fonts are baked for one size of panel, either way up. */
function checkPanel(recording: Hardware): void {
  const sizeOf = ({ panel: { width, height } = STANDARD_PANEL }: Hardware = {}): string =>
    `${Math.max(width, height)} x ${Math.min(width, height)}`;
  const [needed, own] = [sizeOf(recording), sizeOf(site.hardware)];
  if (needed === own) return;
  throw new RecordingError(`It needs a panel of ${needed}, not ${own}. "rubble play --board" can serve one.`);
}
