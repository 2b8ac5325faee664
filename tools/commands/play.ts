import { once } from "node:events";
import open from "open";
import { parsePort, serve } from "../server";
import { cabinetFiles } from "../site";

export async function play(options: { port: string; open: boolean }): Promise<void> {
  const { url } = await serve(await cabinetFiles(), parsePort(options.port));
  console.log(`Rubble is at ${url}\nPress Ctrl+C to switch it off.`);
  try {
    if (options.open) await once(await open(url), "spawn");
  } catch {
    // There is no browser to open, and the address above is all that the user needs.
  }
}
