/** The installer's page. It shows one step at a time, by the address's fragment. */
import { byId } from "../../../hal/hosts/web/dom";
import { Boards } from "../boards";
import type { Offer } from "../files";
import { cabinetStep } from "./cabinet-step";
import { chooseStep } from "./choose-step";
import { closeDialog, loadFile, say, titleOfBoard } from "./common";
import { installStep } from "./install-step";
import { derive, state, update } from "./state";
import { tryStep } from "./try-step";
import { wireStep } from "./wire-step";

function start(site: Offer): void {
  const key = `rubble.installer.${location.pathname}`;
  const boards = new Boards(site, key);
  for (const [name, version] of Object.entries(site.versions)) byId(`${name}-version`).textContent = version;

  derive(() => {
    const title = titleOfBoard(boards);
    for (const it of document.querySelectorAll(".board-name")) it.textContent = title;
    for (const it of document.querySelectorAll<HTMLElement>("main > section"))
      it.hidden = it.id !== `${state.step}-step`;
    for (const it of document.querySelectorAll<HTMLAnchorElement>("nav a"))
      it.ariaCurrent = `${it.hash === `#${state.step}`}`;
  });
  for (const step of [chooseStep, wireStep, tryStep, installStep]) step(boards, site);
  cabinetStep();

  function showStep(): void {
    const asked = location.hash.slice(1);
    update({ step: document.getElementById(`${asked}-step`) ? asked : "choose" });
  }
  onhashchange = () => {
    closeDialog();
    showStep();
    byId(`${state.step}-step`).focus();
    scrollTo(0, 0);
  };
  onstorage = (event) => {
    if (event.key !== key) return;
    boards.refresh();
    update({ outsideChanges: state.outsideChanges + 1 });
  };
  boards.addEventListener("change", () => update());
  showStep();
}

// The time keeps a browser from using an old copy of the one file that names the others.
loadFile("site", `${Date.now()}`).then(start, (error) => say("page-status", { words: error.message, tone: "error" }));
