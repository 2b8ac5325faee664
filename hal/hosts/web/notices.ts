/** What the page tells the visitor: a cover over the screen, and a line beside it. */
import { byId } from "./dom";

/** Why the screen is not to be played on. Each has a section of the page. */
export type Cover = "loading" | "broken" | "elsewhere" | "resuming" | "paused" | "restart" | "ended";

/** Shows one part, or none. `text` replaces what the part says. */
export function showCover(name: Cover | undefined, text?: string): void {
  for (const part of document.querySelectorAll<HTMLElement>("#cover section, #paused")) part.hidden = part.id !== name;
  if (name && text) byId(name).querySelector("p")?.replaceChildren(text);
}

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
