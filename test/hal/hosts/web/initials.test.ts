import { describe, expect, test } from "vitest";
import { noChromium } from "../../../support/chromium";
import { PHONE, visitors } from "./visitor";

describe.skipIf(noChromium)("initials, in the browser", () => {
  const visit = visitors();
  const rule = async ({ page }) => (await page.innerText("#initials")).replace(/\s+/g, " ").trim();

  test("keys work the buttons as the screen says, and 5, 9 and 1 pay, open the menu and start", async () => {
    const visitor = await visit();
    const { score } = await visitor.reachInitials();
    expect(await rule(visitor)).toBe("Keys work the buttons. Press Enter to type your name.");
    await visitor.wait(600);
    await visitor.tap("n", "d", "d", "x", "d", "x", "5", "9");
    expect(await visitor.report()).toMatchObject({ mode: "service", credits: 1 });
    await visitor.tap("9", "x", "1");
    expect(await visitor.report()).toMatchObject({ mode: "ready", highScores: [{ initials: "CBA", score }] });
  });

  test("Enter opens a box in which every key types at once, and a second Enter alone signs nothing", async () => {
    const visitor = await visit();
    const { score } = await visitor.reachInitials();
    await visitor.type("Enter", "Enter");
    await visitor.wait(4000);
    await visitor.type("Enter");
    expect(await rule(visitor)).toBe("Enter signs. Esc goes back to the buttons.");
    await visitor.type("1", "x", "Backspace", "Shift+P", "-", "c", "Backspace", "9", "m", "Enter");
    expect(await visitor.signed()).toEqual([{ initials: "1P9", score }]);
    expect([await visitor.cover(), await visitor.report()]).toMatchObject([undefined, { credits: 0 }]);
    await visitor.expectFaithfulRecording();
  });

  test("a name outlasts a reload while it is typed, and can be put right until it is final", async () => {
    const visitor = await visit();
    const { score } = await visitor.reachInitials();
    await visitor.type("Enter", "d", "a", "n", "Enter");
    await visitor.wait(2000);
    await visitor.type("Enter", "m", "a", "x");
    await visitor.arrive();
    await visitor.eventually(() => document.activeElement.value === "MAX");
    await visitor.type("Backspace", "y", "Enter");
    expect(await visitor.signed()).toEqual([{ initials: "MAY", score }]);
    await visitor.expectFaithfulRecording();
  });

  test("a pause, and a restart that is thought better of, leave the box open and as it was", async () => {
    const visitor = await visit();
    const { score } = await visitor.reachInitials();
    await visitor.type("Enter", "j", "o");
    for (const button of ["#pause", "#resume", "#ask-restart", "#keep-playing"]) await visitor.click(button);
    await visitor.type("e", "Enter");
    expect(await visitor.signed()).toEqual([{ initials: "JOE", score }]);
  });

  test("with fire on Enter, that key accepts and a click opens the box", async () => {
    const prepare = () => (localStorage["rubble-preference.keyboard"] = '{"fire":["Space","Enter"]}');
    const visitor = await visit({ prepare });
    const { score } = await visitor.reachInitials();
    expect(await rule(visitor)).toBe("Keys work the buttons. Click here to type your name.");
    await visitor.wait(600);
    await visitor.click("#initials");
    await visitor.type("j", "Escape");
    await visitor.tap("ArrowRight", "Enter", "Enter");
    expect(await visitor.signed()).toEqual([{ initials: "JA ", score }]);
  });

  test("on a phone a tap opens the box, accents are dropped, and a short name stays short over a reload", async () => {
    const visitor = await visit(PHONE);
    const { score } = await visitor.reachInitials();
    expect(await rule(visitor)).toBe("Tap here to type your name.");
    await visitor.page.tap("#initials");
    await visitor.page.keyboard.insertText("jó");
    await visitor.arrive();
    await visitor.eventually(() => document.activeElement.value === "JO");
    await visitor.type("Enter");
    expect(await visitor.signed()).toEqual([{ initials: "JO ", score }]);
  });
});
