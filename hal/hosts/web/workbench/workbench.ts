/** Added to the page by `rubble play --game`. It stands apart from the cabinet's script, which the game can break. */
import { element } from "../dom";

const build = new URL(import.meta.url).search.slice(1);
const summary = element("summary", "");
const list = element("ol", "");
const box = Object.assign(element("details", "", summary, list), { id: "mistakes", hidden: true, open: true });
box.setAttribute("role", "alert");
// The keys belong to the game.
summary.onclick = () => summary.blur();
document.body.append(box);
// The cabinet makes room for it.
new ResizeObserver(() => document.documentElement.style.setProperty("--above", `${box.offsetHeight}px`)).observe(box);

new EventSource("news").onmessage = ({ data }) => {
  const news: News = JSON.parse(data);
  if (news.build === build) show(news);
  else location.reload();
};

function show({ stage, mistakes }: News): void {
  box.hidden = mistakes.length === 0;
  box.dataset.stage = stage;
  summary.textContent = stage === "unbuilt" ? "The game did not build" : "Mend this before it goes to a board";
  list.replaceChildren(...mistakes.map((text) => element("li", "", text)));
}

/** Only the first is sent: a cabinet that restarts after a fault soon has it again. */
let faulted = false;

function send({ error }: ErrorEvent): void {
  const { name, message = String(error), stack, subject } = Object(error);
  if (!faulted) navigator.sendBeacon("fault", JSON.stringify({ build, fault: { name, message, stack, subject } }));
  faulted = true;
}

// A browser reports some things that nobody threw, such as a layout that took two passes.
addEventListener("error", (event) => event.error !== null && send(event));
addEventListener("fault", (event) => send(event as ErrorEvent));

/** What `rubble play --game` tells its pages, each time that any of it changes. */
export interface News {
  /** Names the last build that worked. A page from another reloads. */
  readonly build: string;
  /** How far the last save has got. */
  readonly stage: "unbuilt" | "checking" | "checked";
  readonly mistakes: readonly string[];
}
