import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf, rubble } from "../../../support/boards";
import { noChromium } from "../../../support/chromium";
import { layoutFaults, PHONES, resize } from "./layouts";
import { hosted, PHONE, visitors } from "./visitor";

const shipsOf = ({ objects }) => objects.filter((it) => it.kind === "ship").toSorted((a, b) => a.player - b.player);

/** A game that uses two controls, under a name of its own. */
const gameNamed = (name) => `import { game, Quarter } from "rubble";
export default game({ name: "${name}", title: "${name}", quarter: Quarter, controls: ["thrust", "hyperspace"] });
`;

describe.skipIf(noChromium)("the games on the page", () => {
  const visit = visitors();
  const choose = async (visitor, title) => {
    await visitor.page.dispatchEvent(`#games button:text-is("${title}")`, "click");
    await visitor.wait();
  };
  const labels = ({ page }) => page.locator(".player .label:visible").allTextContents();

  async function startRivals(visitor, ...keys) {
    await choose(visitor, "Rivals");
    await visitor.tap("c", "c", ...keys);
    await visitor.until(
      ({ mode, objects }) => mode === "play" && objects.filter((it) => it.kind === "ship").length > 1,
    );
  }

  /** Which way each player's ship turns while `hold` has its effect. */
  async function turns(visitor, hold) {
    const before = shipsOf(await visitor.report());
    await hold();
    await visitor.wait(130);
    return shipsOf(await visitor.report()).map((it, at) =>
      Math.sign(((it.heading - before[at].heading + 540) % 360) - 180),
    );
  }

  test("two play Rivals at once, each with their own keys or their own gamepad, whatever other pads come and go", async () => {
    const visitor = await visit();
    const { keyboard } = visitor.page;
    await startRivals(visitor, "2");
    expect(await visitor.page.locator(".player kbd").allTextContents()).toEqual("A D S W Space ← → ↓ ↑ /".split(" "));
    expect(await layoutFaults(visitor, { name: "desk", width: 920, height: 540, desk: true })).toEqual([]);

    const [first, still] = await turns(visitor, () => keyboard.down("a"));
    expect([Math.abs(first), still]).toEqual([1, 0]);
    expect(await turns(visitor, () => keyboard.down("ArrowRight"))).toEqual([first, -first]);
    for (const key of ["a", "ArrowRight"]) await keyboard.up(key);
    await visitor.holdGamepad({ index: 0, pressed: [0] });
    await visitor.holdGamepad({ index: 1, id: "headset", mapping: "" });
    expect(await turns(visitor, () => visitor.holdGamepad({ index: 2, axes: [-1, 0] }))).toEqual([0, first]);
    expect(await turns(visitor, () => visitor.holdGamepad({ index: 0, axes: [1, 0] }))).toEqual([-first, first]);
    await visitor.page.evaluate(() => {
      const pads = navigator.getGamepads().with(0, null);
      navigator.getGamepads = () => [...pads];
    });
    await visitor.holdGamepad({ index: 2 });
    expect(await turns(visitor, () => visitor.holdGamepad({ index: 2, axes: [1, 0] }))).toEqual([0, -first]);

    const left = await visitor.report();
    await visitor.arrive();
    expect(await visitor.report()).toEqual(left);
    await visitor.tap("Slash");
    expect((await visitor.report()).objects).toContainEqual(expect.objectContaining({ kind: "missile" }));
    await visitor.expectFaithfulRecording();
  });

  test("one who plays Rivals alone has both sets of keys, and one set of buttons", async () => {
    const visitor = await visit();
    await startRivals(visitor, "1");
    expect(await labels(visitor)).toHaveLength(5);
    const [turn] = await turns(visitor, () => visitor.page.keyboard.down("ArrowRight"));
    expect(Math.abs(turn)).toBe(1);
  });

  test("both players' buttons fit on every phone and tablet, and each works its own ship", async () => {
    const visitor = await visit(PHONE);
    await startRivals(visitor, "2");
    const [still, turn] = await turns(visitor, () => visitor.touch("touchStart", ".second .left"));
    expect([still, Math.abs(turn)]).toEqual([0, 1]);
    await visitor.tap("p");
    const faults = [];
    for (const phone of PHONES) {
      await resize(visitor, phone);
      faults.push(...(await layoutFaults(visitor, phone)));
    }
    expect(faults).toEqual([]);
  });

  test("after Rivals for two, each can type a name", async () => {
    const visitor = await visit();
    await startRivals(visitor, "2");
    for (const key of ["a", "ArrowLeft", "w", "ArrowUp"]) await visitor.page.keyboard.down(key);
    for (let tap = 0; tap < 12; tap++) await visitor.tap("x", "/");
    for (const key of ["a", "ArrowLeft"]) await visitor.page.keyboard.up(key);
    await visitor.until(({ mode }) => mode === "initials");
    for (const key of ["w", "ArrowUp"]) await visitor.page.keyboard.up(key);
    await visitor.type("Enter", "a", "n", "n", "Enter");
    await visitor.until(({ player }) => player === 2);
    await visitor.type("Enter", "b", "o", "b", "Enter");
    expect((await visitor.signed()).map((it) => it.initials).sort()).toEqual(["ANN", "BOB"]);
  });

  test("the second player's buttons are there to be pressed in the switch test, and only there", async () => {
    const visitor = await visit();
    await visitor.tap("9", "d", "d");
    expect(await visitor.page.isVisible(".second .left")).toBe(false);
    await visitor.tap("x", "ArrowLeft", "ArrowUp", "/");
    expect(await visitor.page.isVisible(".second .left")).toBe(true);
    await visitor.page.keyboard.down("x");
    await visitor.wait(2200);
    expect(await visitor.page.isVisible(".second .left")).toBe(false);
  });

  test("choosing a game asks before it ends one, keeps the credits, and is remembered", async () => {
    const visitor = await visit();
    await visitor.tap("c");
    await visitor.startGame();
    await choose(visitor, "Deluxe");
    expect([await visitor.cover(), await visitor.report()]).toMatchObject(["restart", { mode: "play" }]);
    await visitor.click("#confirm-restart");
    await visitor.arrive();
    expect(await visitor.page.textContent("#games [aria-pressed=true]")).toBe("Deluxe");
    expect(await visitor.report()).toMatchObject({ mode: "attract", credits: 1 });
  });

  test("play --web's site works from a sub-path, with its games, and leaves out the controls that one does not use", async () => {
    const games = ["one", "two"].flatMap((name) => ["--game", folderOf({ "game.ts": gameNamed(name) }, "private-")]);
    const folder = folderOf();
    expect(rubble(["play", "--web", folder, "--board", "devkit-st7796", ...games])).toMatchObject({ status: 0 });
    const files = new Map(readdirSync(folder).map((name) => [`my/arcade/${name}`, readFileSync(join(folder, name))]));
    expect([...files.values()].join()).not.toContain("private-");

    const visitor = await visit({ url: `${(await hosted(files)).url}my/arcade/index.html` });
    await visitor.eventually(() => navigator.serviceWorker.controller && !document.querySelector("#mute").disabled);
    expect(await visitor.page.title()).toBe("Rubble on devkit-st7796");
    expect((await visitor.page.locator("#games button").allTextContents()).slice(0, 2)).toEqual(["one", "two"]);
    // On the title, left and right choose among the games.
    expect(await labels(visitor)).toEqual(["Left", "Right", "Hyperspace", "Thrust"]);
    await choose(visitor, "two");
    await visitor.startGame();
    expect(await labels(visitor)).toEqual(["Hyperspace", "Thrust"]);
    await visitor.tap("9");
    expect(await labels(visitor)).toEqual(["Left", "Right", "Hyperspace", "Thrust", "Fire"]);
  }, 240_000);
});
