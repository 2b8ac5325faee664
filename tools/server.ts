import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import open from "open";
import { UserError } from "./user-error";

const LOOPBACK = "127.0.0.1";

const POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'";

const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A site in memory, by file name. */
export type Files = Map<string, string | Uint8Array>;

export interface Server {
  readonly url: string;
  close(): void;
}

/**
 * Serves files, as they are at each request, to this machine's browsers. Port 0 takes any free one.
 * `routes` are keyed by method and path, such as "POST /switches".
 */
export async function serve(files: Files, port: number, routes: Record<string, RequestListener> = {}): Promise<Server> {
  const server = createServer((request, response) => {
    response.setHeader("Content-Security-Policy", POLICY);
    response.setHeader("X-Content-Type-Options", "nosniff");
    const route = routes[`${request.method} ${request.url}`];
    if (isForeign(request)) response.writeHead(403).end();
    else if (route) route(request, response);
    else if (request.method === "GET" || request.method === "HEAD") sendFile(files, request, response);
    else response.writeHead(405, { Allow: "GET, HEAD" }).end();
  });

  await once(server.listen(port, LOOPBACK), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.code})`;
    throw new UserError(`port ${port} ${cause}. Choose another with --port.`, { cause: error });
  });
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Where there is no browser, the address that was printed is all that the user needs. */
export async function openInBrowser(url: string): Promise<void> {
  await open(url)
    .then((browser) => once(browser, "spawn"))
    .catch(() => undefined);
}

function sendFile(files: Files, { url = "" }: IncomingMessage, response: ServerResponse): void {
  const name = url.split("?")[0].slice(1) || "index.html";
  const headers = { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream", "Cache-Control": "no-store" };
  response.writeHead(files.has(name) ? 200 : 404, headers).end(files.get(name));
}

/** Another site's page can reach loopback too, by posting to it or by pointing a name of its own at it. */
function isForeign({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return !/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) || (origin !== undefined && origin !== `http://${host}`);
}
