/**
 * The lines that go both ways on the serial link, such as "$hold 2a 80*6ba8". Each has a word, a sequence number, more
 * numbers and a checksum, all in hex. docs/formats.md has the protocol. Nothing here allocates for a line.
 */

/** The bytes of a file that one line carries. With its offset, such a line fits the chip's 128-byte buffer. */
export const PIECE_BYTES = 32;
/** The longest line holds a sequence number, an offset and a piece. */
const MOST_NUMBERS = PIECE_BYTES + 2;
const MOST_DIGITS = 4;
const LONGEST_LINE = 16 + MOST_NUMBERS * (MOST_DIGITS + 1);

/** Why a request was refused. The reply gives its place in this list, so a new reason goes at the end. */
export const REFUSALS = Object.freeze([
  "badRequest",
  "storeUnread",
  "tooLarge",
  "damaged",
  "newer",
  "notSaved",
  "pictureNotSaved",
] as const);
export type Refusal = (typeof REFUSALS)[number];

const [START, SPACE, STAR, NEWLINE, RETURN] = [0x24, 0x20, 0x2a, 0x0a, 0x0d];
const [ZERO, LETTER_A] = [0x30, 0x61];
// Where the reader is in a line.
const [OUTSIDE, IN_WORD, IN_NUMBERS, IN_CHECKSUM] = [0, 1, 2, 3];

function addToChecksum(sum: number, byte: number): number {
  return (sum * 31 + byte) & 0xffff;
}

/** A word is known by its checksum. */
export function codeOf(word: string): number {
  let sum = 0;
  for (let at = 0; at < word.length; at++) sum = addToChecksum(sum, word.charCodeAt(at));
  return sum;
}

/** Finds the whole and undamaged lines in a stream of bytes, and passes over all else. */
export class MessageReader {
  private place = OUTSIDE;
  private value = 0;
  private digits = 0;
  /** These hold the line when `take` has returned true, until the next one starts. */
  code = 0;
  checksum = 0;
  count = 0;
  readonly numbers = new Uint16Array(MOST_NUMBERS);

  take(byte: number): boolean {
    const { place } = this;
    if (byte === START) {
      this.place = IN_WORD;
      this.checksum = this.count = this.value = this.digits = 0;
    } else if (place === OUTSIDE) {
      return false;
    } else if (byte === NEWLINE || byte === RETURN) {
      this.place = OUTSIDE;
      return place === IN_CHECKSUM && this.value === this.checksum;
    } else {
      if (place === IN_WORD) {
        this.code = this.checksum;
        if (byte === SPACE) this.place = IN_NUMBERS;
      } else if (place === IN_NUMBERS && (byte === SPACE || byte === STAR)) this.endNumber(byte);
      else this.takeDigit(byte);
      if (this.place !== IN_CHECKSUM) this.checksum = addToChecksum(this.checksum, byte);
    }
    return false;
  }

  private takeDigit(byte: number): void {
    const isDecimal = byte >= ZERO && byte < ZERO + 10;
    const isLetter = byte >= LETTER_A && byte < LETTER_A + 6;
    this.digits++;
    if (!(isDecimal || isLetter) || this.digits > MOST_DIGITS) this.place = OUTSIDE;
    else this.value = (this.value << 4) | (isDecimal ? byte - ZERO : byte - LETTER_A + 10);
  }

  private endNumber(byte: number): void {
    if (this.digits === 0 || this.count === MOST_NUMBERS) this.place = OUTSIDE;
    else {
      this.numbers[this.count++] = this.value;
      if (byte === STAR) this.place = IN_CHECKSUM;
    }
    this.value = this.digits = 0;
  }
}

/** Makes one line at a time, in `bytes`. */
export class MessageWriter {
  length = 0;
  /** How many of the bytes have gone out. */
  sent = 0;
  private sum = 0;
  readonly bytes = new Uint8Array(LONGEST_LINE);

  start(word: string, sequence: number): this {
    this.length = this.sent = 0;
    this.put(START);
    this.sum = 0;
    for (let at = 0; at < word.length; at++) this.put(word.charCodeAt(at));
    return this.add(sequence);
  }

  /** From 0 to 0xffff. */
  add(value: number): this {
    this.put(SPACE);
    this.putHex(value);
    return this;
  }

  end(): void {
    const { sum } = this;
    this.put(STAR);
    this.putHex(sum);
    this.put(NEWLINE);
  }

  private putHex(value: number): void {
    if (value > 0xf) this.putHex(value >> 4);
    const digit = value & 0xf;
    this.put(digit < 10 ? ZERO + digit : LETTER_A + digit - 10);
  }

  private put(byte: number): void {
    this.bytes[this.length++] = byte;
    this.sum = addToChecksum(this.sum, byte);
  }
}
