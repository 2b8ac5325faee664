import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
const executablePath = process.env.CHROMIUM ?? onPath;

/** Tests that need a browser are skipped without one, except in CI, where they fail. */
export const noChromium = !executablePath && !process.env.CI;

/** This list replaces Playwright's. The first three start processes for every new profile, which doubles its cost. */
const UNWANTED = [
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess", "RenderDocument"],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "DestroyProfileOnBrowserClose"],
  ...["MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "Translate"],
];

export function launchChromium(args = []) {
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to the path of a Chromium or Chrome.");
  const quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"];
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", `--disable-features=${UNWANTED}`, ...quiet, ...args],
  });
}
