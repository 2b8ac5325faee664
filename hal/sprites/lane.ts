import { type Clock, PIXEL_BITS } from "../ports";

/** A member of a circular list, or the head of one. One that is in no list is linked to itself. */
export interface ListNode {
  next: ListNode;
  previous: ListNode;
}

function emptyList(): ListNode {
  const head = {} as ListNode;
  return (head.next = head.previous = head);
}

export function unlink(node: ListNode): void {
  (node.previous.next = node.next).previous = node.previous;
  node.next = node.previous = node;
}

/** Takes a node out of its list, and puts it before another. Before a list's head is the end of that list. */
export function moveBefore(other: ListNode, node: ListNode): void {
  (node.previous.next = node.next).previous = node.previous;
  (node.previous = other.previous).next = node;
  (node.next = other).previous = node;
}

/** A sprite or a line of text. From the tick `due`, the panel no longer shows it as it should be. */
export interface Job extends ListNode {
  due: number;
  /** A job that moves by itself has a speed, in pixels a tick. */
  readonly drift?: { readonly speed: number };
}

/** The ticks that a lane looks ahead. A power of two. */
export const WHEEL = 16;
/** A sprite is under a pixel out until it is due, so after drifting this far since, it could be over 6. */
const LONGEST_DRIFT = 5 << PIXEL_BITS;

/** Times have this many bits of fraction, though the clock gives whole milliseconds. */
const MS_BITS = 8;
/** 15.5 ms: a frame, less what the clock hides and the time that the last pixels take to leave. */
const DEADLINE = 31 << (MS_BITS - 1);
/** However slow jobs have been, a picture that has nothing else to do must begin one. */
const LONGEST_JOB_MS = 5;
/** Each job moves the estimate a 16th of the way to its own time. */
const LEARNING_BITS = 4;

/** The jobs of one degree of patience. */
export class Lane<Item extends Job> {
  /** The jobs that will come due, in a list for each coming tick. */
  readonly wheel = Array.from({ length: WHEEL }, emptyList);
  /** The jobs that are due, in the order to send them. */
  readonly queue = emptyList();
  /** What a job has taken of late, by the clock. */
  private jobTime = 1 << MS_BITS;

  /** A job may wait for `patience` ticks. `send` takes it out of the queue, and may take its neighbours too. */
  constructor(
    readonly patience: number,
    private readonly send: (job: Item, now: number, isHurried: boolean) => void,
  ) {}

  /** Queues all that come due at this tick. */
  advance(tick: number): void {
    const head = this.wheel[tick & (WHEEL - 1)];
    if (head.next === head) return;
    const queue = this.queue;
    (queue.previous.next = head.next).previous = queue.previous;
    (queue.previous = head.previous).next = queue;
    head.next = head.previous = head;
  }

  sendAll(now: number, isHurried: boolean): void {
    for (const queue = this.queue; queue.next !== queue;) this.send(queue.next as Item, now, isHurried);
  }

  /** Sends what there is time for in a frame that was due at `dueMs`, and says whether that was all. */
  sendWhatFits(now: number, clock: Clock, dueMs: number, isInterrupted?: () => boolean): boolean {
    const queue = this.queue;
    if (queue.next === queue) return true;
    for (let time = clock.now(), spare, took; queue.next !== queue;) {
      // Jobs differ, so one is begun only if there is time for two.
      spare = DEADLINE - ((time - dueMs) << MS_BITS) - 2 * this.jobTime;
      if (spare <= 0 || isInterrupted?.()) return false;
      // With its neighbours a job can take several times as long as usual, so the last to fit is hurried.
      this.send(queue.next as Item, now, spare <= this.jobTime);
      took = (clock.now() - time) | 0;
      time += took;
      this.jobTime += (((took < LONGEST_JOB_MS ? took : LONGEST_JOB_MS) << MS_BITS) - this.jobTime) >> LEARNING_BITS;
    }
    return true;
  }

  /** Sends the first in the queue if it can wait no longer. Only one goes, so that a backlog never makes a frame late. */
  sendOldest(now: number): void {
    const job = this.queue.next as Item;
    if (job !== this.queue && now - job.due >= this.patience) this.send(job, now, false);
  }

  /** Sends all that can wait no longer, and puts the furthest out of place first in the queue. */
  sendOverdue(now: number): void {
    const queue = this.queue;
    for (let job = queue.next as Item, next; job !== queue; job = next as Item) {
      const waited = now - job.due;
      const speed = job.drift ? job.drift.speed : 0;
      const drifted = (speed < 0 ? 0 - speed : speed) * (waited + 1);
      next = job.next;
      if (waited >= this.patience || drifted > LONGEST_DRIFT) {
        this.send(job, now, false);
        next = queue.next;
      } else if (drifted >> PIXEL_BITS && job !== queue.next) moveBefore(queue.next, job);
    }
  }
}
