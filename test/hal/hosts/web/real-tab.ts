import { EventEmitter, once } from "node:events";
import { onTestFinished } from "vitest";
import { launchChromium } from "../../../support/chromium";

/**
 * Playwright keeps every page of its own visible and focused. These tabs are in a profile that it does not know, so
 * they hide one another as a user's do. Each has as much of a Playwright page as a Visitor needs.
 */
export async function realTabs(args) {
  const browser = await launchChromium({ hasTabs: true, args });
  onTestFinished(() => browser.close());
  const devtools = await browser.newBrowserCDPSession();
  const { browserContextId } = await devtools.send("Target.createBrowserContext");
  const heard = new EventEmitter();
  devtools.on("Target.receivedMessageFromTarget", ({ sessionId, message }) => {
    const { id, method, ...body } = JSON.parse(message);
    heard.emit(`${sessionId} ${id ?? method}`, body);
  });
  let lastId = 0;

  return async function openTab() {
    const { targetId } = await devtools.send("Target.createTarget", { url: "about:blank", browserContextId });
    const { sessionId } = await devtools.send("Target.attachToTarget", { targetId });
    async function send(method, params = {}) {
      const answer = once(heard, `${sessionId} ${++lastId}`);
      const message = JSON.stringify({ id: lastId, method, params });
      await devtools.send("Target.sendMessageToTarget", { sessionId, message });
      return (await answer)[0].result;
    }
    const call = (code, argument) => (typeof code === "string" ? code : `(${code})(${JSON.stringify(argument)})`);
    async function evaluate(code, argument?) {
      const options = { expression: call(code, argument), returnByValue: true };
      const { result, exceptionDetails } = await send("Runtime.evaluate", options);
      if (exceptionDetails) throw new Error(result.description);
      return result.value;
    }
    const key = (type) => (code) => evaluate(`dispatchEvent(new KeyboardEvent("${type}", { code: "${code}" }))`);
    const size = { width: 360, height: 640, deviceScaleFactor: 1, mobile: false };
    await Promise.all([send("Page.enable"), send("Runtime.enable"), send("Emulation.setDeviceMetricsOverride", size)]);
    return {
      evaluate,
      on: (_, listener) => heard.on(`${sessionId} Runtime.exceptionThrown`, (it) => listener({ message: it.params })),
      addInitScript: (code, argument) =>
        send("Page.addScriptToEvaluateOnNewDocument", { source: call(code, argument) }),
      goto: (url) => Promise.all([once(heard, `${sessionId} Page.loadEventFired`), send("Page.navigate", { url })]),
      click: (selector) => evaluate((it) => document.querySelector(it).click(), selector),
      keyboard: {
        down: key("keydown"),
        up: key("keyup"),
        press: (code) => key("keydown")(code).then(() => key("keyup")(code)),
      },
      bringToFront: () => devtools.send("Target.activateTarget", { targetId }),
      close: () => send("Page.close"),
    };
  };
}
