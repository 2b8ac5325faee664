import type { Parts } from "../parts";
import { back, item, Menu } from "./menu";
import { type Page, plain, row } from "./page";
import { audits, colourTest, frameTimes, problems, Report } from "./reports";
import { SettingsMenu } from "./settings-menu";
import { SoundTest } from "./sound-test";
import { SwitchTest } from "./switch-test";

const GAME = Object.freeze(["game", "tuning", "ships", "bonus", "coinage", "volume", "attractSound"] as const);
const PANEL = Object.freeze(["rotation", "mirror", "inversion", "colourOrder", "brightness", "idleDimming"] as const);

/** A page is made when it is chosen, so only the open ones take memory. */
export function mainMenu(parts: Parts): Page {
  const { saved, notices, host } = parts;
  return new Menu("SERVICE", [
    item("SETTINGS", () => new SettingsMenu(parts, "SETTINGS", GAME)),
    item("PANEL", () => new SettingsMenu(parts, "PANEL", PANEL)),
    item("SWITCH TEST", () => new SwitchTest(notices.switches)),
    item("COLOUR TEST", () => new Report(colourTest)),
    item("SOUND TEST", () => new SoundTest(parts)),
    item("AUDITS", () => new Report(() => audits(saved))),
    item("FRAME TIMES", () => new Report(() => frameTimes(saved.timing, host.system.freeMemory()))),
    { row: () => row("PROBLEMS", notices.all.length || "NONE"), choose: () => new Report(() => problems(notices.all)) },
    item("RESET SCORES", () => resetScores(parts)),
    back("EXIT"),
  ]);
}

function resetScores({ scorebook }: Parts): Page {
  const erase = (): Page => {
    scorebook.eraseAll();
    return new Report(() => plain("RESET SCORES", [row("ALL FOUR TABLES ARE EMPTY")], ["FIRE: BACK"]));
  };
  return new Menu("RESET SCORES", [back("NO, KEEP THEM"), item("YES, ERASE ALL FOUR TABLES", erase)]);
}
