/** Added to the page by `rubble play --game`. It stands apart from the cabinet's script, which the game can break. */
import { element } from "../deck/element";
import type { News } from "./news";

const build = new URL(import.meta.url).search.slice(1);
const summary = element("summary", "");
const list = element("ol", "");
const panel = Object.assign(element("details", "", summary, list), { id: "mistakes", hidden: true, open: true });
panel.setAttribute("role", "alert");
// The keys belong to the game.
summary.onclick = () => summary.blur();
document.body.append(panel);

new EventSource("news").onmessage = ({ data }) => {
  const news: News = JSON.parse(data);
  if (news.build === build) show(news);
  else location.reload();
};

function show({ stage, mistakes }: News): void {
  panel.hidden = mistakes.length === 0;
  panel.dataset.stage = stage;
  summary.textContent = stage === "unbuilt" ? "The game did not build" : "Mend this before it goes to a board";
  list.replaceChildren(...mistakes.map((text) => element("li", "", text)));
}

/** Only the first is sent: a cabinet that restarts after a fault soon has it again. */
let faulted = false;

function send({ error }: ErrorEvent): void {
  const { name, message = String(error), stack } = Object(error) as Error;
  if (!faulted) navigator.sendBeacon("fault", JSON.stringify({ build, fault: { name, message, stack } }));
  faulted = true;
}

addEventListener("error", send);
addEventListener("fault", (event) => send(event as ErrorEvent));
