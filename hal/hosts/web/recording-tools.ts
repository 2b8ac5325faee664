import { parseRecording, writeRecording } from "../virtual/recording/text";
import { checkSize, type Hardware, RecordingError, STANDARD_PANEL } from "../virtual/recording/recording";
import type { VirtualCabinet } from "./virtual-cabinet";
import { byId, download } from "./dom";
import { say } from "./notices";
import type { LiveSession } from "./sessions";

/** Wires up the buttons that save and play recordings. */
export function connectRecordingTools(cabinet: VirtualCabinet, own: Hardware): void {
  const chooser = byId<HTMLInputElement>("file");
  byId("save").onclick = () => cabinet.live && save(cabinet.live, "rubble", `at ${cabinet.position}`);
  byId("save-fault").onclick = () => cabinet.crashed && save(cabinet.crashed, "rubble-fault", "in the fault");
  byId("load").onclick = () => chooser.click();
  byId("again").onclick = () => cabinet.playback && cabinet.play(cabinet.playback.recording);
  byId("stop").onclick = () => {
    cabinet.stopPlayback();
    say("");
  };
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) void load(cabinet, own, file);
    // Or choosing the same file again would be no change.
    chooser.value = "";
  };
}

function save({ recording, recorder }: LiveSession, name: string, ending: string): void {
  const fileName = `${name}-${recording.seed}.txt`;
  download(fileName, writeRecording(recording));
  const hours = Math.round(recording.end / 3_600_000);
  const cutShort = `after ${hours} hours, when it reached the limit of a recording. Restart begins a new one`;
  say(`${fileName} ends ${recorder.full ? cutShort : ending}.`);
}

async function load(cabinet: VirtualCabinet, own: Hardware, file: File): Promise<void> {
  try {
    checkSize(file.size);
    const recording = parseRecording(await file.text());
    checkPanel(recording, own);
    cabinet.play(recording);
    say(`Playing ${file.name}. Your own game and scores are set aside.`);
  } catch (error) {
    say(error instanceof RecordingError ? error.in(file.name) : `${file.name}: ${error}`);
  }
}

/** The page's shapes and fonts are baked for one size of panel, either way up. */
function checkPanel(recording: Hardware, own: Hardware): void {
  const sizeOf = ({ panel: { width, height } = STANDARD_PANEL }: Hardware): string =>
    `${Math.max(width, height)} x ${Math.min(width, height)}`;
  const [needed, has] = [sizeOf(recording), sizeOf(own)];
  if (needed === has) return;
  throw new RecordingError(`It needs a panel of ${needed}, not ${has}. "rubble play --board" can serve one.`);
}
