import open from "open";
import { packagePath } from "../paths";
import { serve } from "../server";
import { UserError } from "../user-error";

export async function play(options: { port: string; open: boolean }): Promise<void> {
  if (!/^\d+$/.test(options.port) || Number(options.port) > 65535) {
    throw new UserError(`--port takes a number from 0 to 65535, not "${options.port}".`);
  }
  const { url } = await serve(packagePath("dist/cabinet"), Number(options.port));
  console.log(`Rubble is at ${url}\nPress Ctrl+C to switch it off.`);
  // With no browser to open, the address above is all that the user needs.
  if (options.open) (await open(url)).on("error", () => undefined);
}
