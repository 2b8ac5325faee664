import open from "open";
import { packagePath } from "../paths";
import { parsePort, serve } from "../server";

export async function play(options: { port: string; open: boolean }): Promise<void> {
  const { url } = await serve(packagePath("dist/cabinet"), parsePort(options.port));
  console.log(`Rubble is at ${url}\nPress Ctrl+C to switch it off.`);
  // With no browser to open, the address above is all that the user needs.
  if (options.open) (await open(url)).on("error", () => undefined);
}
