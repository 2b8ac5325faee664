import { byId } from "./deck/element";

/** Why the screen is not to be played on. Each has its own part of #curtain in the page. */
export type Curtain = "loading" | "broken" | "elsewhere" | "resuming" | "paused" | "restart";

/** Shows one part, or none. `text` replaces what the part says. */
export function drawCurtain(name: Curtain | undefined, text?: string): void {
  for (const part of byId("curtain").querySelectorAll("section")) part.toggleAttribute("hidden", part.id !== name);
  if (name && text) byId(name).querySelector("p")?.replaceChildren(text);
}
