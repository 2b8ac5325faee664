/** The installer's page. It shows one step at a time, by the address's fragment. */
import { loadJson, saveJson } from "../../../hal/hosts/web/browser-store";
import { byId } from "../../../hal/hosts/web/dom";
import { Boards, type Remembered } from "../boards";
import type { Offer } from "../files";
import { cabinetStep } from "./cabinet-step";
import { chooseStep } from "./choose-step";
import { loadFile, say, type Step, titleOfBoard } from "./common";
import { installStep } from "./install-step";
import { derive, state, update } from "./state";
import { tryStep } from "./try-step";
import { wireStep } from "./wire-step";

function start(site: Offer): void {
  const key = `rubble.installer.${location.pathname}`;
  const boards = new Boards(site, {
    load: () => loadJson(key) as Remembered | undefined,
    save: (it) => saveJson(key, it),
  });
  for (const [name, version] of Object.entries(site.versions)) byId(`${name}-version`).textContent = version;

  derive(() => {
    const title = titleOfBoard(boards);
    for (const it of document.querySelectorAll(".board-name")) it.textContent = title;
    for (const it of document.querySelectorAll<HTMLElement>("main > section"))
      it.hidden = it.id !== `${state.step}-step`;
    for (const it of document.querySelectorAll<HTMLAnchorElement>("nav a"))
      it.ariaCurrent = `${it.hash === `#${state.step}`}`;
  });
  const steps = new Map<string, Step>([
    ["choose", chooseStep(boards)],
    ["wire", wireStep(boards)],
    ["try", tryStep(boards, site)],
  ]);
  // These two show only what is in the state, and so need not be told.
  installStep(boards, site);
  cabinetStep();

  let shown = new AbortController();
  function showStep(): void {
    const asked = location.hash.slice(1);
    const step = document.getElementById(`${asked}-step`) ? asked : "choose";
    shown.abort();
    shown = new AbortController();
    update({ step });
    steps.get(step)?.(shown.signal);
  }
  onhashchange = () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    showStep();
    byId(`${state.step}-step`).focus();
    scrollTo(0, 0);
  };
  onstorage = (event) => {
    if (event.key !== key) return;
    boards.refresh();
    if (state.step !== "try") showStep();
  };
  boards.addEventListener("change", () => update());
  say("page-status");
  showStep();
}

// The time keeps a browser from using an old copy of the one file that names the others.
loadFile("site", `${Date.now()}`).then(start, (error) => say("page-status", { words: error.message, tone: "error" }));
