/** How long the owner has to hand over. A tab that is frozen cannot, but it saved when it was hidden. */
const PATIENCE_MS = 1500;

export interface Owner {
  /** This tab has the cabinet now. */
  gain(): void;
  /** It is about to lose it, and may still write. */
  save(): void;
  /** Another tab has it. */
  lose(): void;
}

/**
 * Lets one tab at a time run the cabinet. Tabs talk through two keys of localStorage, whose changes arrive in order
 * with what has been saved. A Web Lock tells whether the owner is alive. A page on plain http has no locks, and there
 * the owner's key is believed until the visitor takes over.
 */
export class Ownership {
  private readonly id = String(Math.random());
  /** Holds the owner's id. */
  private readonly ownerKey: string;
  /** Holds the id of a tab that asks to take over. */
  private readonly askerKey: string;
  private owns = false;
  private awaitsLock = false;
  private unlock = (): void => {};
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    prefix: string,
    private readonly owner: Owner,
  ) {
    this.ownerKey = `${prefix}owner`;
    this.askerKey = `${prefix}asker`;
  }

  start(): void {
    // Tabs that cannot store anything have nothing to share.
    if (!put(this.askerKey, "")) return this.owner.gain();
    addEventListener("storage", (event) => this.hear(event));
    addEventListener("visibilitychange", () => (document.hidden ? this.save() : this.claim()));
    addEventListener("pageshow", ({ persisted }) => persisted && this.claim());
    addEventListener("pagehide", () => this.handTo(""));
    this.claim();
  }

  takeOver(): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.lock({ steal: true }), PATIENCE_MS);
    put(this.askerKey, this.id);
  }

  /** Takes the cabinet if nobody has it. A tab in the background waits until it is looked at. */
  private claim(): void {
    if (this.stillOwns() || document.hidden) return;
    if (navigator.locks || !localStorage.getItem(this.ownerKey)) this.lock({ ifAvailable: true });
    else this.owner.lose();
  }

  private lock(options: LockOptions): void {
    clearTimeout(this.deadline);
    if (this.owns || this.awaitsLock) return;
    if (!navigator.locks) return this.own();
    this.awaitsLock = true;
    const hold = (lock: Lock | null): Promise<void> | undefined => {
      if (lock) return new Promise((unlock) => this.own(unlock));
      this.awaitsLock = false;
      this.owner.lose();
    };
    // It is aborted when another tab steals the lock. Any other error is the browser's refusal to give locks.
    const fail = ({ name }: Error): void => (name === "AbortError" ? this.disown() : this.own());
    navigator.locks.request(this.ownerKey, options, hold).catch(fail);
  }

  private own(unlock = this.unlock): void {
    this.unlock = unlock;
    this.owns = true;
    this.awaitsLock = false;
    put(this.ownerKey, this.id);
    put(this.askerKey, "");
    this.owner.gain();
  }

  private hear({ key, newValue }: StorageEvent): void {
    if (key === this.askerKey && newValue) this.handTo(newValue);
    else if (key === this.ownerKey && newValue === this.id) this.lock({ steal: true });
    // With no key, another page has emptied the store, and what the owner holds is all that is left.
    else if (key === null && this.owns) this.save();
    // A tab that has just closed may not have let go of its lock yet.
    else if (key === this.ownerKey && !this.stillOwns() && !localStorage.getItem(key) && !document.hidden)
      this.lock({ steal: true });
  }

  private save(): void {
    if (!this.stillOwns()) return;
    put(this.ownerKey, this.id);
    this.owner.save();
  }

  private handTo(id: string): void {
    if (!this.stillOwns()) return;
    this.owner.save();
    put(this.ownerKey, id);
    this.disown();
  }

  /** A tab that was frozen may have been taken over, and must then write nothing. */
  private stillOwns(): boolean {
    if ((localStorage.getItem(this.ownerKey) || this.id) !== this.id) this.disown();
    return this.owns;
  }

  private disown(): void {
    if (!this.owns) return;
    this.owns = false;
    this.unlock();
    this.owner.lose();
  }
}

/** Returns whether the browser took it. An empty value removes the key. */
function put(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    if (!value) localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}
