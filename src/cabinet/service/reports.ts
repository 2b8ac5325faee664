import type { Input, ServicePage, ServiceRow } from "../../../hal/ports";
import { divide } from "../../core/fixed";
import { unpack } from "../ascii";
import { FIRE } from "../buttons";
import { LATE_MS } from "../frame-times";
import type { Parts } from "../parts";
import { MOST_ROWS, type Page, plain, row, type Turn } from "./page";

export const BACK = "FIRE: BACK";
const ROW_LENGTH = 30;

/** A page that is only read. */
export class Report implements Page {
  constructor(
    private readonly parts: Parts,
    private readonly write: (parts: Parts) => ServicePage,
  ) {}

  work(input: Input): Turn {
    return input.pressed & FIRE ? "back" : undefined;
  }

  view(): ServicePage {
    return this.write(this.parts);
  }
}

export function colourTest(): ServicePage {
  const rows = Array.of(
    patch("RED", 0xf800, "IF BLUE: COLOUR ORDER"),
    patch("GREEN", 0x07e0),
    patch("BLUE", 0x001f),
    patch("YELLOW", 0xffe0),
    patch("CYAN", 0x07ff),
    patch("MAGENTA", 0xf81f),
    patch("WHITE", 0xffff, "IF BLACK: INVERSION"),
    patch("GREY", 0x8410),
    patch("BLACK", 0x0000),
  );
  return { ...plain("COLOUR TEST", rows, "LOOK FOR A LINE ON ALL 4 EDGES", BACK), border: true };
}

function patch(label: string, swatch: number, value = ""): ServiceRow {
  return { label, value, swatch };
}

export function audits({ saved }: Parts): ServicePage {
  const minutes = divide(saved.playSeconds, 60);
  const hours = divide(minutes, 60);
  const rows = Array.of(
    row("COINS", saved.coins),
    row("CREDITS", `${saved.credits}${saved.halfCredit ? " 1/2" : ""}`),
    row("GAMES", saved.games),
    row("PLAY TIME", `${hours} H ${minutes - hours * 60} M ${saved.playSeconds - minutes * 60} S`),
    row("RESTARTS", saved.restarts),
    row("LAST FAULT", saved.restarts === 0 ? "NONE" : ""),
  );
  let line = "";
  for (const word of saved.lastFault) {
    for (const character of unpack(word)) {
      line += character;
      if (line.length < ROW_LENGTH) continue;
      rows.push(row(line));
      line = "";
    }
  }
  if (line) rows.push(row(line));
  return plain("AUDITS", rows, BACK);
}

export function frameTimes({ saved, host }: Parts): ServicePage {
  const { frames, median, p99, worst, late } = saved.timing;
  const rows =
    frames === 0
      ? Array.of(row("PLAY A GAME TO MEASURE THEM"))
      : Array.of(
          row("FRAMES OF LAST GAME", frames),
          row("MEDIAN", `${median} MS`),
          row("99TH PERCENTILE", `${p99} MS`),
          row("WORST", `${worst} MS`),
          row(`${LATE_MS} MS OR MORE`, late),
        );
  const freeBytes = host.system.freeMemory();
  if (freeBytes !== undefined) rows.push(row("FREE MEMORY", `${freeBytes} B`));
  return plain("FRAME TIMES", rows, "A FRAME HAS 16.7 MS", BACK);
}

export function problems({ notices }: Parts): ServicePage {
  const rows = Array.of<ServiceRow>();
  for (const notice of notices.all) if (rows.length < MOST_ROWS) rows.push(row(notice));
  if (rows.length === 0) rows.push(row("NONE"));
  return plain("PROBLEMS", rows, BACK);
}
