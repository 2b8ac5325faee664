import { chromium } from "playwright-core";
import { findProgram } from "../../tools/sdk";
import { V8_FLAGS } from "./v8-flags";

const onPath = (...names) => names.map((name) => findProgram(name, process.env.PATH)).find(Boolean);
const whole = process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
/** The same engine with no windows or tabs, in which a page costs a third less. */
const shell = process.env.CHROMIUM ?? onPath("chromium-headless-shell") ?? whole;

/** Tests that need a browser are skipped without one, except in CI, where they fail. */
export const noChromium = !whole && !process.env.CI;

/** This list replaces Playwright's. The first three start processes for every new profile, which doubles its cost. */
const UNWANTED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess", "RenderDocument"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "Translate", "AudioServiceOutOfProcess"],
];

export function launchChromium({ args = [], hasTabs = false } = {}) {
  const executablePath = hasTabs ? whole : shell;
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to the path of a Chromium or Chrome.");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  const fewerProcesses = ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2", "--disable-audio-output"];
  const lean = ["--disable-gpu", `--disable-features=${UNWANTED}`, `--js-flags=${V8_FLAGS.join(" ")}`];
  return chromium.launch({ executablePath, args: [...lean, ...fewerProcesses, ...quiet, ...args] });
}

/** Runs in the page. It is laid out and takes clicks as ever, but the browser is spared painting it in software. */
export function skipPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("body, dialog { opacity: 0; background: none !important }");
  document.adoptedStyleSheets = [sheet];
}
