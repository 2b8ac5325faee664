import type { ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { Wiring } from "../hal/controls/wiring";
import { packagePath } from "./paths";
import { serve, type Site } from "./server";

/** The digits of the largest mask. */
const LONGEST_POST = 10;

/** Serves a control panel to the browser, and passes what is pressed on it to the simulator, a line a change. */
export function serveRemotePanel(wiring: Wiring, port: number): Promise<Site> {
  const simulators = new Set<ServerResponse>();
  return serve(packagePath("dist/panel"), port, {
    "GET /wiring": (_, response) => response.setHeader("Content-Type", "application/json").end(JSON.stringify(wiring)),

    "GET /switches": (_, response) => {
      simulators.add(response.on("close", () => simulators.delete(response)));
      response.write("0\n");
    },

    "POST /switches": async (request, response) => {
      const short = Number(request.headers["content-length"]) <= LONGEST_POST;
      const mask = short ? await text(request).catch(() => "") : "";
      if (!/^\d+$/.test(mask)) return response.writeHead(400).end("Post the mask of the closed switches, in decimal.");
      for (const simulator of simulators) simulator.write(`${mask}\n`);
      response.writeHead(204).end();
    },
  });
}
