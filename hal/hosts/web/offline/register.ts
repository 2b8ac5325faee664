import type { Site } from "../site";

/** Has the browser keep a copy of a static host's page, where it can: that takes https, or loopback. */
export async function keepOffline({ offline, release }: Site, onNewRelease: () => void): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) return;
  if (!offline) {
    // A static copy that was once served at this address would come back whenever `rubble play` is not running.
    await (await workers.getRegistration())?.unregister();
    return;
  }
  workers.onmessage = ({ data }) => data !== release && onNewRelease();
  const registration = await workers.register("worker.js").catch(() => {
    throw new Error("worker.js did not load, so the page will not work offline.");
  });
  // An update fails whenever the host cannot be reached, and the copy is there for that.
  const update = (): void => void (document.hidden || registration.update().catch(() => {}));
  addEventListener("visibilitychange", update);
  addEventListener("online", update);
}
