import type { Clock } from "../ports";

/** The `due` of a job that is in no lane. */
export const NOT_DUE = -1;

/** A sprite or a line of text. From the tick `due`, the panel no longer shows it as it should be. */
export interface Job {
  next: this | undefined;
  due: number;
}

/** A queue of the jobs that are due and have one degree of patience. */
export class Lane<Item extends Job> {
  first: Item | undefined = undefined;
  private last: Item | undefined = undefined;

  /** A job may wait for `patience` ticks. */
  constructor(
    private readonly send: (job: Item) => void,
    readonly patience: number,
  ) {}

  add(job: Item, due: number): void {
    job.due = due;
    job.next = undefined;
    if (this.first) (this.last as Item).next = job;
    else this.first = job;
    this.last = job;
  }

  /** Says whether the job was in this lane. */
  remove(job: Item): boolean {
    let before: Item | undefined;
    for (let it = this.first; it !== job; it = it.next) {
      if (!it) return false;
      before = it;
    }
    if (before) before.next = job.next;
    else this.first = job.next;
    if (job === this.last) this.last = before;
    return true;
  }

  /** Empties the lane, and returns the job that was first. The others follow it. */
  takeAll(): Item | undefined {
    const first = this.first;
    this.first = undefined;
    return first;
  }

  /** Moves all of another lane's jobs to the end of this one. */
  append(other: Lane<Item>): void {
    if (!other.first) return;
    if (this.first) (this.last as Item).next = other.first;
    else this.first = other.first;
    this.last = other.last;
    other.first = undefined;
  }

  /** Sends jobs until the clock reads `deadline` or something interrupts, and says whether it sent them all. */
  sendUntil(clock: Clock, deadline: number, isInterrupted?: () => boolean): boolean {
    const send = this.send;
    for (let job; (job = this.first); send(job)) {
      if (((clock.now() - deadline) | 0) >= 0 || isInterrupted?.()) return false;
      this.first = job.next;
      job.due = NOT_DUE;
    }
    return true;
  }

  /** Whether the first job can wait no longer. */
  isOverdue(now: number): boolean {
    return this.first !== undefined && now - this.first.due >= this.patience;
  }
}
