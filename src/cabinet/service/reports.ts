import type { Input, ServicePage, ServiceRow } from "../../../hal/ports";
import { divide } from "../../core/fixed";
import { unpack } from "../ascii";
import { FIRE } from "../buttons";
import { LATE_MS, type Timing } from "../frame-times";
import type { Saved } from "../storage/saved";
import { MOST_ROWS, type Page, plain, row, type Turn } from "./page";

const BACK = "FIRE: BACK";
const ROW_LENGTH = 30;

/** A page that is only read. */
export class Report implements Page {
  constructor(readonly view: () => ServicePage) {}

  work(input: Input): Turn {
    return input.pressed & FIRE ? "back" : undefined;
  }
}

export function colourTest(): ServicePage {
  const patch = (label: string, swatch: number, value = ""): ServiceRow => ({ label, value, swatch });
  const rows = [
    patch("RED", 0xf800, "BLUE? COLOUR ORDER"),
    patch("GREEN", 0x07e0),
    patch("BLUE", 0x001f),
    patch("YELLOW", 0xffe0),
    patch("CYAN", 0x07ff),
    patch("MAGENTA", 0xf81f),
    patch("WHITE", 0xffff, "BLACK? INVERSION"),
    patch("GREY", 0x8410),
    patch("BLACK", 0x0000),
  ];
  return { ...plain("COLOUR TEST", rows, ["LOOK FOR A LINE ON ALL 4 EDGES", BACK]), border: true };
}

export function audits(saved: Saved): ServicePage {
  const minutes = divide(saved.playSeconds, 60);
  const hours = divide(minutes, 60);
  const rows = [
    row("COINS", saved.coins),
    row("CREDITS", saved.credits),
    row("GAMES", saved.games),
    row("PLAY TIME", `${hours} H ${minutes - hours * 60} M ${saved.playSeconds - minutes * 60} S`),
    row("RESTARTS", saved.restarts),
    row("LAST FAULT", saved.restarts === 0 ? "NONE" : ""),
  ];
  let fault = "";
  for (const word of saved.lastFault) fault += unpack(word);
  for (let at = 0; at < fault.length; at += ROW_LENGTH) rows.push(row(fault.slice(at, at + ROW_LENGTH)));
  return plain("AUDITS", rows, [BACK]);
}

export function frameTimes({ frames, median, p99, worst, late }: Timing, freeBytes: number | undefined): ServicePage {
  const rows =
    frames === 0
      ? [row("PLAY A GAME TO MEASURE THEM")]
      : [
          row("FRAMES OF LAST GAME", frames),
          row("MEDIAN", `${median} MS`),
          row("99TH PERCENTILE", `${p99} MS`),
          row("WORST", `${worst} MS`),
          row(`${LATE_MS} MS OR MORE`, late),
        ];
  if (freeBytes !== undefined) rows.push(row("FREE MEMORY", `${freeBytes} B`));
  return plain("FRAME TIMES", rows, ["A FRAME HAS 16.7 MS", BACK]);
}

export function problems(notices: readonly string[]): ServicePage {
  const rows: ServiceRow[] = [];
  for (const notice of notices) if (rows.length < MOST_ROWS) rows.push(row(notice));
  return plain("PROBLEMS", rows.length > 0 ? rows : [row("NONE")], [BACK]);
}
