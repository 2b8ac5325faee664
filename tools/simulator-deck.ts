import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Wiring } from "../hal/input/wiring";
import { serve, type Server } from "./server";
import { bundle } from "./site";

/** In characters: room for the largest mask and the two largest spins. */
const LONGEST_POST = 34;
const USAGE = "Post the mask of the switches that are worked, then any spinner counts: for play, and for a list.";

/** Serves a deck of controls to the browser, and passes what is pressed on it to the simulator, one line for each change. */
export async function serveSimulatorDeck(wiring: Wiring, port: number): Promise<Server> {
  const simulators = new Set<ServerResponse>();
  const entries = ["index.html", "main.ts", "page.css"].map((file) => `simulator-deck/${file}`);
  return serve(await bundle(entries, { loader: { ".html": "copy" } }), port, {
    "GET /wiring": (_, response) => response.setHeader("Content-Type", "application/json").end(JSON.stringify(wiring)),

    "GET /switches": (_, response) => {
      simulators.add(response.on("close", () => simulators.delete(response)));
      response.write("0\n");
    },

    "POST /switches": async (request, response) => {
      const short = Number(request.headers["content-length"]) <= LONGEST_POST;
      const line = short ? await text(request).catch(() => "") : "";
      if (!/^\d+( -?\d+){0,2}$/.test(line)) return response.writeHead(400).end(USAGE);
      for (const simulator of simulators) simulator.write(`${line}\n`);
      response.writeHead(204).end();
    },
  });
}
