import { inStore, saveJson } from "./browser-store";
import type { VirtualCabinet } from "./virtual-cabinet";

/** How long the owner has to answer. A tab that is frozen cannot, but it saved when it was hidden. */
const PATIENCE_MS = 1500;

/** What a tab asks of the owner: only to show that it is alive, or to hand the cabinet over. */
interface Request {
  readonly from: string;
  readonly handOver: boolean;
}

/**
 * Lets one tab at a time run the cabinet. Tabs talk through two keys of localStorage, whose changes arrive in order
 * with what has been saved. Web Locks would not do, since a page on plain http has none.
 */
export class Ownership {
  private readonly id = String(Math.random());
  /** Holds the owner's id. */
  private readonly ownerKey: string;
  /** Holds a request. The owner removes it, which shows that it is alive. */
  private readonly requestKey: string;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    prefix: string,
    private readonly cabinet: VirtualCabinet,
  ) {
    this.ownerKey = `${prefix}owner`;
    this.requestKey = `${prefix}request`;
  }

  start(): void {
    // Tabs that cannot store anything have nothing to share.
    if (!saveJson(this.requestKey, null)) return this.cabinet.gain();
    addEventListener("storage", (event) => this.hear(event));
    addEventListener("visibilitychange", () => (document.hidden ? this.save() : this.claim()));
    addEventListener("pageshow", ({ persisted }) => persisted && this.claim());
    addEventListener("pagehide", () => this.handTo(""));
    this.claim();
  }

  /** Takes the cabinet if no live tab has it. A tab in the background waits until it is looked at. */
  private claim(): void {
    if (this.stillOwns() || document.hidden) return;
    if (localStorage.getItem(this.ownerKey)) this.ask(false);
    else this.own();
  }

  /** An owner that does not answer in time loses the cabinet. */
  ask(handOver: boolean): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.own(), PATIENCE_MS);
    saveJson(this.requestKey, { from: this.id, handOver } satisfies Request);
  }

  private hear({ key, newValue }: StorageEvent): void {
    if (key === this.requestKey && newValue) this.answer(JSON.parse(newValue));
    else if (key === this.requestKey && !this.cabinet.owned) this.disown();
    else if (key === this.ownerKey) this.hearOfOwner();
    // With no key, another page has emptied the store, and what the owner holds is all that is left.
    else if (key === null) this.save();
  }

  private answer(request: Request | null): void {
    if (request?.handOver) this.handTo(request.from);
    else if (request && this.stillOwns()) localStorage.removeItem(this.requestKey);
  }

  private hearOfOwner(): void {
    const id = localStorage.getItem(this.ownerKey);
    if (id === this.id) this.own();
    else if (id) this.disown();
    else this.claim();
  }

  private own(): void {
    clearTimeout(this.deadline);
    if (this.cabinet.owned) return;
    this.nameOwner(this.id);
    localStorage.removeItem(this.requestKey);
    this.cabinet.gain();
  }

  private save(): void {
    if (!this.stillOwns()) return;
    this.nameOwner(this.id);
    this.cabinet.save();
  }

  private handTo(id: string): void {
    if (!this.stillOwns()) return;
    this.cabinet.save();
    this.nameOwner(id);
    this.disown();
  }

  /** A tab that was frozen may have been taken over, and must then write nothing. */
  private stillOwns(): boolean {
    if (this.cabinet.owned && (localStorage.getItem(this.ownerKey) || this.id) !== this.id) this.disown();
    return this.cabinet.owned === true;
  }

  private disown(): void {
    clearTimeout(this.deadline);
    this.cabinet.lose();
  }

  private nameOwner(id: string): void {
    inStore(() => localStorage.setItem(this.ownerKey, id));
  }
}
