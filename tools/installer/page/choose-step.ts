/** Step 1: choosing a board, or opening its file. */
import { turned } from "../../../hal/board/board";
import { byId, element } from "../../../hal/hosts/web/dom";
import { BOARD } from "../../board/connections";
import { MAX_BYTES } from "../../board/flatten";
import { partsOf } from "../../board/parts";
import type { Boards } from "../boards";
import { attempt, opensFile, type Step } from "./common";

export function chooseStep(boards: Boards): Step {
  function card(name: string): HTMLElement {
    const radio = Object.assign(element("input", ""), {
      type: "radio",
      name: "board",
      checked: name === boards.chosen,
    });
    radio.onchange = () => boards.choose(name);
    const origin = boards.originOf(name);
    const caption = element("small", "", origin === "built in" ? name : `${name} (${origin})`);
    const description = `${boards.get([...BOARD, "description"], name) ?? name}`;
    return element("label", "card", radio, panelOf(name), element("span", "", caption, description));
  }

  /** The panel's shape and size, to scale. */
  function panelOf(name: string): HTMLElement {
    const [width, height] = ["width", "height"].map((side) => Number(boards.get(["defines", "ili9341", side], name)));
    const size = turned({ width, height }, Number(boards.get([...BOARD, "panel", "rotation"], name)));
    const panel = element("span", "panel");
    Object.assign(panel.style, { width: `${size.width / 10}px`, height: `${size.height / 10}px` });
    return panel;
  }

  const showCards = (): void => byId("cards").replaceChildren(...boards.names.map(card));

  function showNeeds(): void {
    const board = boards.loaded?.board;
    const needs = board ? [...partsOf(board), "a USB cable that carries data"] : [];
    byId("needs").replaceChildren(...needs.map((it) => element("li", "", it)));
  }
  boards.addEventListener("change", showNeeds);
  showNeeds();

  opensFile("open-board", MAX_BYTES, (bytes, fileName) =>
    attempt("choose-status", async () => {
      boards.open(bytes, fileName);
      showCards();
      return `Opened ${fileName}.`;
    }),
  );
  return showCards;
}
