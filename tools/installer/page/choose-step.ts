/** Step 1: choosing a board, or opening its file, and saying which buttons there are. */
import { pictureSize } from "../../../hal/board/board";
import { byId, element } from "../../../hal/hosts/web/dom";
import { COIN_WARNING } from "../../board/connections";
import { MAX_BYTES } from "../../board/flatten";
import { partsOf, summaryOf } from "../../board/parts";
import type { Boards } from "../boards";
import { addSwitches, EXTRAS, removeSwitches, switchesOf } from "../buttons";
import { opensFile, outcomeOf, say, titleOfBoard, whyNoSerial } from "./common";
import { deriveBy, state } from "./state";

const [OWN, READY_MADE, FROM_PARTS] = ["Your own", "Ready-made, with the screen built in", "Built from parts"];

export function chooseStep(boards: Boards): void {
  /** A board's card, and the group that it goes in. */
  function card(name: string): [string, HTMLElement] {
    const radio = Object.assign(element("input", ""), {
      type: "radio",
      name: "board",
      checked: name === boards.chosen,
    });
    radio.onchange = () => boards.choose(name);
    const loaded = boards.read(name);
    const { width = 0, height = 0 } = loaded ? pictureSize(loaded.board.panel) : {};
    const panel = element("span", "panel");
    Object.assign(panel.style, { width: `${width / 10}px`, height: `${height / 10}px` });
    // A number stays on one line with what it counts.
    const summary = loaded ? summaryOf(loaded.board).replace(/(\d) /g, "$1\u00a0") : "It has a mistake";
    const caption = boards.originOf(name) === "changed" ? `${summary}, with your changes` : summary;
    const words = element("span", "", element("b", "", titleOfBoard(boards, name)), caption);
    const group = !boards.isBuiltIn(name) ? OWN : loaded?.readyMade ? READY_MADE : FROM_PARTS;
    return [group, element("label", "card", radio, panel, words)];
  }

  const ticks = Object.entries(EXTRAS).map(([label, names]) => {
    const box = Object.assign(element("input", ""), { type: "checkbox" });
    box.onchange = () => (box.checked ? addSwitches : removeSwitches)(boards, names);
    byId("extras").append(element("label", "tick", box, label));
    return { box, names };
  });

  function show(): void {
    say("choose-status");
    const hadFocus = byId("cards").contains(document.activeElement);
    const cards = boards.names.map(card);
    const nodes = [OWN, READY_MADE, FROM_PARTS].flatMap((title) => {
      const group = cards.flatMap(([group, it]) => (group === title ? it : []));
      return group.length ? [element("h3", "", title), ...group] : [];
    });
    byId("cards").replaceChildren(...nodes);
    if (hadFocus) byId("cards").querySelector<HTMLElement>(":checked")?.focus();

    const switches = switchesOf(boards);
    // The other boards have a stick or buttons of their own.
    byId("questions").hidden = !(switches.thrust && switches.fire && switches.hyperspace);
    for (const { box, names } of ticks) box.checked = names.some((it) => it in switches);
    const starts = switches.fire?.controls?.includes("start1") ? "Fire starts a game. " : "";
    const plays = !switches.coin ? "Play is free." : switches.coin.pushButton ? "" : COIN_WARNING;
    byId("derived").textContent = starts + plays;
    const needs = [...(boards.loaded ? partsOf(boards.loaded) : []), "a USB cable that carries data"];
    byId("needs").replaceChildren(...needs.map((it) => element("li", "", it)));
  }
  deriveBy(() => state.step === "choose" && boards.findings, show);

  const obstacle = whyNoSerial();
  const stillPossible =
    "Here you can still choose a board, see its wiring, try it, and save its file for that browser.";
  if (obstacle) say("no-serial", { words: `${obstacle} ${stillPossible}`, tone: "error" });
  opensFile("open-board", MAX_BYTES, async (bytes, fileName) => {
    const outcome = await outcomeOf(async () => {
      const loaded = boards.parse(bytes, fileName);
      boards.add(loaded, loaded.board.name);
      return `Opened ${fileName}.`;
    });
    say("choose-status", outcome);
  });
}
