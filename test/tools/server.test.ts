import { request, Server } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { serve } from "../../tools/server";
import { UserError } from "../../tools/user-error";

const files = new Map([["index.html", "the page"]]);
const posted = [];
let site, port;

beforeAll(async () => {
  site = await serve(files, 0, {
    "POST /note": async (request, response) => {
      posted.push(await text(request));
      response.end();
    },
  });
  port = Number(new URL(site.url).port);
});

afterAll(() => {
  site.close();
});

/** Unlike fetch, this sends the path and the Host header as they are given. */
function ask(path, options = {}, body = "") {
  return new Promise((resolve, reject) => {
    const answer = async (it) => resolve({ status: it.statusCode, headers: it.headers, body: await text(it) });
    request({ host: "127.0.0.1", port, path, ...options }, answer)
      .on("error", reject)
      .end(body);
  });
}

test("the page is served, and may load nothing from elsewhere", async () => {
  const { body, headers } = await ask("/");
  expect(body).toBe("the page");
  expect(headers["content-security-policy"]).toContain("default-src 'self'");
});

test("it listens on loopback only", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  const other = await serve(files, 0);
  expect(listen.mock.contexts[0].address().address).toBe("127.0.0.1");
  other.close();
});

test.each(["/package.json", "/../package.json", "/index.html%00", "/%"])("%s is not one of its files", async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: "" });
});

test("it answers to localhost and refuses any other name", async () => {
  const statusAs = async (host) => (await ask("/", { headers: { host } })).status;
  expect(await statusAs(`localhost:${port}`)).toBe(200);
  expect(await statusAs(`other.test:${port}`)).toBe(403);
  expect(await statusAs("localhost.other.test")).toBe(403);
});

test("a route hears its own page and no other", async () => {
  await ask("/note", { method: "POST", headers: { origin: "http://other.test" } }, "theirs");
  await ask("/note", { method: "POST", headers: { origin: new URL(site.url).origin } }, "ours");
  expect(posted).toEqual(["ours"]);
});

test("files can only be read", async () => {
  expect((await ask("/index.html", { method: "PUT" })).status).toBe(405);
});

test("a busy port is named in the error", async () => {
  const failure = await serve(files, port).catch((error) => error);
  expect(failure).toBeInstanceOf(UserError);
  expect(failure.message).toContain(`port ${port} is in use`);
});
