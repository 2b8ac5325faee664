/** The installer's page. It shows one step at a time, by the address's fragment. */
import { loadJson, saveJson } from "../../../hal/hosts/web/browser-store";
import { byId } from "../../../hal/hosts/web/dom";
import { BOARD } from "../../board/connections";
import { Boards, type Remembered } from "../boards";
import type { Offer } from "../files";
import { CabinetStep } from "./cabinet-step";
import { chooseStep } from "./choose-step";
import { loadData, say, type Step } from "./common";
import { installStep } from "./install-step";
import { tryStep } from "./try-step";
import { wireStep } from "./wire-step";

function start(site: Offer): void {
  const boards = rememberedBoards(site);
  const showName = (): void => {
    for (const it of document.querySelectorAll(".board-name"))
      it.textContent = `${boards.get([...BOARD, "name"]) ?? boards.chosen}`;
  };
  boards.addEventListener("change", showName);
  showName();
  for (const [name, version] of Object.entries(site.versions)) byId(`${name}-version`).textContent = version;

  const cabinet = new CabinetStep();
  const steps = new Map<string, Step>([
    ["#choose", chooseStep(boards)],
    ["#wire", wireStep(boards)],
    ["#try", tryStep(boards, site)],
    ["#install", installStep(boards, site, cabinet)],
    ["#cabinet", cabinet.show],
  ]);
  let shown = new AbortController();
  const showStep = (): HTMLElement => {
    const hash = steps.has(location.hash) ? location.hash : "#choose";
    const section = byId(`${hash.slice(1)}-step`);
    for (const it of document.querySelectorAll<HTMLElement>("main > section")) it.hidden = it !== section;
    for (const it of document.querySelectorAll<HTMLAnchorElement>("nav a")) it.ariaCurrent = `${it.hash === hash}`;
    shown.abort();
    steps.get(hash)?.((shown = new AbortController()).signal);
    return section;
  };
  onhashchange = () => {
    showStep().focus();
    scrollTo(0, 0);
  };
  showStep();
  byId("page-status").hidden = true;
}

/** A site that is published again with another first board opens on that one, and keeps the visitor's own. */
function rememberedBoards(site: Offer): Boards {
  const key = `rubble.installer.${location.pathname}`;
  const [[first]] = site.boards;
  const remembered = loadJson(key) as (Remembered & { first: string }) | undefined;
  if (remembered && remembered.first !== first) remembered.chosen = first;
  const boards = new Boards(site, remembered);
  boards.addEventListener("change", () => {
    byId("not-remembered").hidden = saveJson(key, { ...boards.remembered, first });
  });
  return boards;
}

// The time keeps a browser from using an old copy of the one file that names the others.
loadData("site", `${Date.now()}`).then(start, (error) => say("page-status", error.message, "error"));
