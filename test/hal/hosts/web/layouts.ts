/** The screen in CSS pixels, its ratio, what the browser's bars take upright and on its side, and its notch. */
const MODELS = [
  ["iPhone SE", 320, 568, 2, 114, 88, 0],
  ["iPhone 8", 375, 667, 2, 114, 50, 0],
  ["iPhone 13 mini", 375, 812, 3, 183, 48, 50],
  ["iPhone 14", 390, 844, 3, 180, 50, 47],
  ["iPhone 14 at ratio 2, full screen", 390, 844, 2, 0, 0, 47],
  ["iPhone 11", 414, 896, 2, 181, 50, 48],
  ["iPhone 16 Pro Max", 440, 956, 3, 193, 50, 62],
  ["Galaxy S9+", 320, 658, 4.5, 0, 0, 0],
  ["Galaxy S24", 360, 780, 3, 128, 80, 0],
  ["Galaxy A55", 480, 1040, 2.25, 0, 0, 30],
  ["Moto G4", 360, 640, 3, 80, 80, 0],
  ["Pixel 5", 393, 851, 2.75, 124, 100, 0],
  ["Pixel 7", 412, 915, 2.625, 76, 52, 0],
  ["Nexus 7", 600, 960, 2, 0, 0, 0],
  ["Galaxy Z Fold 6", 928, 1080, 2, 76, 52, 0],
  ["iPad mini", 768, 1024, 2, 70, 70, 0],
  ["iPad Pro 11", 834, 1194, 2, 0, 0, 24],
];

/** Each model both ways up. */
export const PHONES = MODELS.flatMap(([model, short, long, ratio, bars, sideBars, notch]) => [
  { name: `${model}, upright`, width: short, height: long - bars, ratio, top: bars ? 0 : notch, bottom: notch && 34 },
  {
    name: `${model}, on its side`,
    width: long,
    height: short - sideBars,
    ratio,
    left: notch,
    right: notch,
    bottom: notch && 21,
  },
]);

export async function resize(visitor, { width, height, ratio, desk, top = 0, right = 0, bottom = 0, left = 0 }) {
  visitor.screen ??= await visitor.page.context().newCDPSession(visitor.page);
  await visitor.screen.send("Emulation.setSafeAreaInsetsOverride", { insets: { top, right, bottom, left } });
  const metrics = { width, height, deviceScaleFactor: ratio, mobile: !desk };
  await visitor.screen.send("Emulation.setDeviceMetricsOverride", metrics);
  await visitor.eventually(
    `() => innerWidth === ${width} && innerHeight === ${height} && devicePixelRatio === ${ratio}`,
  );
  // The browser sends this only when it next paints.
  await visitor.page.evaluate(() => (dispatchEvent(new Event("resize")), window.refresh()));
}

/** What is wrong with the page as it stands on this device, in words. */
export async function layoutFaults({ page }, device) {
  return (await page.evaluate(findFaults, device)).map((fault) => `${device.name}: ${fault}`);
}

function findFaults({ width, height, desk, top = 0, right = 0, bottom = 0, left = 0 }) {
  const THUMB = 36;
  const needed = ["#screen, .deck .switch, .coin, .stick, .spinner, .way, .chord, #pause, #mute, #message:not(:empty)"];
  if (document.querySelector("[data-next=watch]")) needed.push("#playback > *");
  needed.push("#paused:not([hidden])");
  needed.push(desk ? "#card > *, #tools > :not([hidden]), .service" : "#open-menu");
  const isMeantToShow = (it) => !it.matches(".player[hidden] *, [data-next=watch] :is(#save, #ask-restart)");
  const parts = [...document.querySelectorAll(needed.join())].filter(isMeantToShow).map((it) => {
    return { it, name: it.id || it.className || it.textContent, box: it.getBoundingClientRect() };
  });
  const faults = [];
  const within = (a, b) => a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const safe = { top, left, right: width - right, bottom: height - bottom };
  parts.forEach(({ it, name, box }, index) => {
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!it.contains(onTop) && !onTop?.closest("#cover")) faults.push(`${name} is covered or hidden`);
    if (!within(box, safe)) faults.push(`${name} is outside the safe area`);
    if (it.matches(".switch") && !desk && Math.min(box.width, box.height) < THUMB) faults.push(`${name} is too small`);
    if (it.matches("#toolbar > *") && !desk && Math.min(box.width, box.height) < 44)
      faults.push(`${name} is too small`);
    for (const child of it.querySelectorAll(".plunger, .label, #paused > *")) {
      if (!within(child.getBoundingClientRect(), box)) faults.push(`${name} spills over`);
    }
    for (const other of parts.slice(index + 1)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${other.name}`);
    }
  });

  for (const label of document.querySelectorAll(".label")) {
    if (parseFloat(getComputedStyle(label).fontSize) < 11) faults.push(`${label.textContent} is too small to read`);
  }

  const screen = document.querySelector("#screen").getBoundingClientRect();
  const least = document.querySelector("#message:empty") ? 0.6 : 0.33;
  if (Math.max(screen.width, screen.height) < least * Math.min(width, height)) faults.push("the screen is too small");
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > width || scrollHeight > height) faults.push("the page scrolls");
  if (!desk && [...document.querySelectorAll("kbd")].some((it) => it.checkVisibility())) faults.push("a key is named");
  return faults;
}
