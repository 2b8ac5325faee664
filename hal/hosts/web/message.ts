import { byId } from "./deck/element";

const MESSAGE_MS = 10_000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a line of text beside the screen, for a while or until it is clicked. */
export function say(message: string): void {
  const line = byId("message");
  line.textContent = message;
  line.onclick = () => say("");
  clearTimeout(timer);
  timer = setTimeout(() => line.replaceChildren(), MESSAGE_MS);
}
