/** `rubble play --game`: builds the cabinet again at each save, and tells each open page what came of it. */
import { once } from "node:events";
import type { IncomingMessage, ServerResponse } from "node:http";
import { basename, dirname, sep } from "node:path";
import { json } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { type FSWatcher, watch } from "chokidar";
import type { Board } from "../../hal/board/board";
import { STANDARD_PANEL } from "../../hal/hosts/virtual/recording/recording";
import type { News } from "../../hal/hosts/web/workbench/workbench";
import { packagePath } from "../paths";
import { type Files, serve, type Server } from "../server";
import { bundle, cabinetFiles } from "../site";
import { entriesIn, isSkipped } from "./folder";
import { loadGames } from "./load";
import { describe, type Mistake, mistakesOf } from "./mistake";
import { Script } from "./script";

/** An editor may write a file in several steps, and the watcher reports only the first of any 50 ms. */
const SETTLE_MS = 60;
/** The page that stands in for the cabinet until the game has built once. */
const EMPTY_PAGE = '<!doctype html><html lang="en"><head><meta charset="utf-8" /><title>Rubble</title></head></html>';

export async function serveWorkbench(
  folders: readonly string[],
  board: Board | undefined,
  port: number,
): Promise<Server> {
  const entries = entriesIn(folders);
  const files = await bundle(["workbench/workbench.ts", "workbench/workbench.css"], {});
  // The port is taken first, so that a refusal leaves no watcher or thread running.
  const server = await serve(files, port, {
    "GET /news": (_request, response) => workbench.subscribe(response),
    "POST /fault": (request, response) => void workbench.hearFault(request).finally(() => response.end()),
  });
  const workbench: Workbench = new Workbench(entries, board, files);
  await workbench.start();
  return server;
}

class Workbench {
  private readonly pages = new Set<ServerResponse>();
  private readonly checker: Worker;
  private readonly watcher: FSWatcher;
  /** Each does one thing at a time, and passes over a save that a later one has outdated. */
  private building = Promise.resolve();
  private checking = Promise.resolve();
  private saves = 0;
  private news: News = { build: "", stage: "checking", mistakes: [] };
  private script: Script | undefined;

  constructor(
    private readonly entries: readonly string[],
    private readonly board: Board | undefined,
    private readonly files: Files,
  ) {
    const folders = entries.map((it) => dirname(it));
    const workerData = { entries, panel: board?.panel ?? STANDARD_PANEL };
    this.checker = new Worker(packagePath("dist/check-thread.js"), { workerData });
    this.watcher = watch(folders, {
      ignoreInitial: true,
      ignored: (path) => !folders.includes(path) && isSkipped(basename(path)),
    });
  }

  async start(): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    this.watcher.on("error", (error) => console.error(`rubble: a save may be missed. ${error}`));
    this.watcher.on("all", (_event, path) => {
      if (!/\.(m?[jt]s|json)$/.test(path) || /\.test\.[jt]s$/.test(path)) return;
      clearTimeout(timer);
      timer = setTimeout(() => this.saved(), SETTLE_MS);
    });
    this.publish(new Map([["index.html", EMPTY_PAGE]]));
    await new Promise<void>((ready) => this.watcher.once("ready", ready));
    this.saved();
    await this.building;
  }

  subscribe(page: ServerResponse): void {
    page.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    page.on("close", () => this.pages.delete(page));
    this.pages.add(page);
    this.tell({});
  }

  /** A page sends what its cabinet threw. */
  async hearFault(request: IncomingMessage): Promise<void> {
    const { build, fault } = Object(await json(request).catch(() => undefined));
    if (build === this.news.build && this.script) this.report(this.script.mistakesIn(fault).all);
  }

  private saved(): void {
    const save = ++this.saves;
    this.building = this.building.then(async () => {
      if (save !== this.saves) return;
      const mistakes = await mistakesOf(this.build());
      this.tell({ stage: mistakes.length > 0 ? "unbuilt" : "checking", mistakes: [] });
      this.report(mistakes);
      this.checking = this.checking.then(() => this.check(save));
    });
  }

  private async build(): Promise<void> {
    const games = await loadGames(this.entries);
    const files = await cabinetFiles({ board: this.board, games, traced: true });
    this.script = new Script("main.js", `${files.get("main.js")}`, `${files.get("main.js.map")}`, packagePath());
    this.watcher.add(games.files.filter((file) => !this.entries.some((it) => file.startsWith(dirname(it) + sep))));
    this.publish(files);
  }

  private async check(save: number): Promise<void> {
    if (save !== this.saves) return;
    this.checker.postMessage(save);
    const [mistakes] = (await once(this.checker, "message")) as [Mistake[]];
    if (save !== this.saves) return;
    this.report(mistakes);
    if (this.news.stage === "checking") this.tell({ stage: "checked" });
    if (this.news.mistakes.length === 0) console.log("The checks found no mistake.");
  }

  private publish(cabinet: Files): void {
    const build = String(Date.now());
    const head = `<link rel="stylesheet" href="workbench.css" /><script type="module" src="workbench.js?${build}"></script>`;
    for (const [name, content] of cabinet) this.files.set(name, content);
    this.files.set("index.html", `${cabinet.get("index.html")}`.replace("</head>", `${head}</head>`));
    this.news = { ...this.news, build };
  }

  private report(mistakes: readonly Mistake[]): void {
    const fresh = describe(mistakes).filter((it) => !this.news.mistakes.includes(it));
    for (const text of fresh) console.error(text);
    if (fresh.length > 0) this.tell({ mistakes: [...this.news.mistakes, ...fresh] });
  }

  private tell(change: Partial<News>): void {
    this.news = { ...this.news, ...change };
    for (const page of this.pages) page.write(`retry: 500\ndata: ${JSON.stringify(this.news)}\n\n`);
  }
}
