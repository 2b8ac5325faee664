// A record is 32-bit words: the mark, the format, the sequence number, the format's own words, and a checksum.
// Every format keeps this envelope, so that old firmware can tell a newer record from a damaged one.

/** "RUBL". */
const MARK = 0x4c425552;
export const FORMAT_AT = 1;
export const SEQUENCE_AT = 2;
export const BODY_AT = 3;
/** Sequence numbers count round in 30 bits. */
export const LAST_SEQUENCE = 0x3fffffff;

export function seal(words: Int32Array, format: number, sequence: number): void {
  words[0] = MARK;
  words[FORMAT_AT] = format;
  words[SEQUENCE_AT] = sequence;
  words[words.length - 1] = checksum(words);
}

/** The words of a whole record of any format, or undefined if it is torn or damaged. */
export function unseal(bytes: ArrayBuffer): Int32Array | undefined {
  if ((bytes.byteLength & 3) !== 0) return undefined;
  const words = new Int32Array(bytes);
  const whole = words.length > BODY_AT && words[0] === MARK && words[words.length - 1] === checksum(words);
  return whole ? words : undefined;
}

export function isLater(sequence: number, than: number): boolean {
  return ((than - sequence) & LAST_SEQUENCE) > LAST_SEQUENCE >> 1;
}

/**
 * Of all words but the last. Each step is Marsaglia's xorshift, which is one-to-one, so damage within one word always
 * shows. It takes a quarter of the turns of a CRC by the byte, and no table.
 */
function checksum(words: Int32Array): number {
  let sum = words.length;
  for (let at = 0, end = sum - 1; at < end; at++) {
    sum ^= words[at];
    sum ^= sum << 13;
    sum ^= (sum >> 17) & 0x7fff;
    sum ^= sum << 5;
  }
  return sum;
}
