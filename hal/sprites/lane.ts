import type { Clock } from "../ports";

/** A member of a circular list, or the head of one. One that is in no list is linked to itself. */
export interface ListNode {
  next: ListNode;
  previous: ListNode;
}

/** A sprite or a line of text. From the tick `due`, the panel no longer shows it as it should be. */
export interface Job extends ListNode {
  due: number;
}

/** How many ticks a lane looks ahead. It must be a power of two. */
export const WHEEL = 8;

/** The jobs of one degree of patience. */
export class Lane<Item extends Job> {
  /** The jobs that are due, in the order to send them. */
  readonly queue = emptyList();
  /** The jobs that will come due, in a list for each coming tick. */
  readonly wheel = Array.from({ length: WHEEL }, emptyList);

  /** A job may wait for `patience` ticks. `send` must take it out of the queue. */
  constructor(
    readonly patience: number,
    private readonly send: (job: Item, now: number) => void,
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

  /** Sends jobs until the clock reads `deadline` or something interrupts, and says whether it sent them all. */
  sendUntil(now: number, clock: Clock, deadline: number, isInterrupted?: () => boolean): boolean {
    for (const queue = this.queue; queue.next !== queue; this.send(queue.next as Item, now)) {
      if (((clock.now() - deadline) | 0) >= 0 || isInterrupted?.()) return false;
    }
    return true;
  }

  sendAll(now: number): void {
    while (this.queue.next !== this.queue) this.send(this.queue.next as Item, now);
  }

  /** Whether the first in the queue can wait no longer. */
  isOverdue(now: number): boolean {
    const first = this.queue.next;
    return first !== this.queue && now - (first as Item).due >= this.patience;
  }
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
