import { FIRE, type Input, type ServicePage, type ServiceRow } from "../../../hal/ports";
import type { ControlNames } from "../../kit/status";
import { divide } from "../../core/fixed";
import { unpackAll } from "../ascii";
import { LATE_MS } from "../frame-times";
import type { Parts } from "../parts";
import { type Page, plain, row, type NextPage } from "./page";

/** A page that is only read. On a small panel it may take several leaves, which left and right turn. */
export class Report implements Page {
  private leavesTurned = 0;

  constructor(
    private readonly parts: Parts,
    private readonly write: (parts: Parts) => ServicePage,
  ) {}

  work(input: Input, step: number): NextPage {
    this.leavesTurned += step;
    return input.pressed & FIRE ? "back" : undefined;
  }

  view({ turn, fire }: ControlNames): ServicePage {
    const page = this.write(this.parts);
    const hints = Array.of(`${turn}: MORE`);
    for (const hint of page.hints) hints.push(hint);
    hints.push(`${fire}: BACK`);
    return { ...page, hints, leavesTurned: this.leavesTurned };
  }
}

export function colourTest(): ServicePage {
  const rows = Array.of(
    patch("RED", 0xf800),
    patch("GREEN", 0x07e0),
    patch("BLUE", 0x001f),
    patch("YELLOW", 0xffe0),
    patch("WHITE", 0xffff),
    patch("GREY", 0x8410),
  );
  const hints = Array.of(
    "RED IS BLUE? SEE COLOUR ORDER",
    "WHITE IS BLACK? SEE INVERSION",
    "LOOK FOR A LINE ON ALL 4 EDGES",
  );
  return { ...plain("COLOUR TEST", rows), hints, border: true };
}

function patch(label: string, swatch: number): ServiceRow {
  return { label, value: "", swatch };
}

export function audits({ saved, status }: Parts): ServicePage {
  const minutes = divide(saved.playSeconds, 60);
  const hours = divide(minutes, 60);
  const rows = Array.of(
    row("COINS", saved.coins),
    row("CREDITS", `${saved.credits}${status.halfCredit ? " 1/2" : ""}`),
    row("GAMES", saved.games),
    row("PLAY TIME", `${hours} H ${minutes - hours * 60} M ${saved.playSeconds - minutes * 60} S`),
  );
  if (saved.linkCoins > 0) rows.push(row("LINK COINS", saved.linkCoins));
  if (saved.restores > 0) rows.push(row("BACKUPS PUT BACK", saved.restores));
  if (saved.scoreResets > 0) rows.push(row("SCORE RESETS", saved.scoreResets));
  rows.push(row("RESTARTS", saved.restarts), row("LAST FAULT", saved.restarts === 0 ? "NONE" : ""));
  if (saved.lastFault.length > 0) rows.push(row(unpackAll(saved.lastFault)));
  return plain("AUDITS", rows);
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
  return plain("FRAME TIMES", rows, "A FRAME HAS 16.7 MS");
}

export function problems({ notices }: Parts): ServicePage {
  const rows = Array.of<ServiceRow>();
  for (const notice of notices.all) rows.push(row(notice));
  if (rows.length === 0) rows.push(row("NONE"));
  return plain("PROBLEMS", rows);
}
