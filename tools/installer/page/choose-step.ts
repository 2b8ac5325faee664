/** Step 1: choosing a board, or opening its file, and saying which buttons there are. */
import { pictureSize } from "../../../hal/board/board";
import { byId, element } from "../../../hal/hosts/web/dom";
import { BOARD, COIN_WARNING } from "../../board/connections";
import { BoardError } from "../../board/finding";
import { MAX_BYTES } from "../../board/flatten";
import { partsOf, summaryOf } from "../../board/parts";
import type { Boards } from "../boards";
import { addSwitches, EXTRAS, removeSwitches, switchesOf } from "../buttons";
import { opensFile, outcomeOf, say, type Step, titleOfBoard, whyNoSerial } from "./common";
import { state } from "./state";

const GROUPS = ["Your own", "Ready-made, with the screen built in", "Built from parts"];

export function chooseStep(boards: Boards): Step {
  function groupOf(name: string): string {
    if (!boards.isBuiltIn(name)) return GROUPS[0];
    return GROUPS[boards.get([...BOARD, "readyMade"], name) ? 1 : 2];
  }

  function card(name: string): HTMLElement {
    const radio = Object.assign(element("input", ""), {
      type: "radio",
      name: "board",
      value: name,
      checked: name === boards.chosen,
    });
    radio.onchange = () => boards.choose(name);
    const read = boards.read(name);
    const panel = element("span", "panel");
    if (!(read instanceof BoardError)) {
      const { width, height } = pictureSize(read.board.panel);
      Object.assign(panel.style, { width: `${width / 10}px`, height: `${height / 10}px` });
    }
    const summary =
      read instanceof BoardError ? "It has a mistake" : summaryOf(read.board).replace(/(\d) /g, "$1\u00a0");
    const caption = boards.originOf(name) === "changed" ? `${summary}, with your changes` : summary;
    return element(
      "label",
      "card",
      radio,
      panel,
      element("span", "", element("b", "", titleOfBoard(boards, name)), caption),
    );
  }

  const ticks = Object.entries(EXTRAS).map(([label, names]) => {
    const box = Object.assign(element("input", ""), { type: "checkbox" });
    box.onchange = () => (box.checked ? addSwitches : removeSwitches)(boards, names);
    byId("extras").append(element("label", "tick", box, label));
    return { box, names };
  });

  function show(): void {
    if (state.step !== "choose") return;
    say("choose-status");
    const hadFocus = byId("cards").contains(document.activeElement);
    const groups = GROUPS.map((title) => [title, boards.names.filter((it) => groupOf(it) === title)] as const);
    const nodes = groups.flatMap(([title, names]) =>
      names.length ? [element("h3", "", title), ...names.map(card)] : [],
    );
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
  boards.addEventListener("change", show);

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
  return show;
}
