// A record, or an entry of the journal, is 32-bit words: the mark, the format, a sequence number, a body and a checksum.
// Every format keeps this envelope, so that old firmware can tell newer data from damaged data.

/** "RUBL". */
export const MARK = 0x4c425552;
export const FORMAT_AT = 1;
export const SEQUENCE_AT = 2;
export const BODY_AT = 3;

export function seal(words: Int32Array, format: number, sequence: number): void {
  words[0] = MARK;
  words[FORMAT_AT] = format;
  words[SEQUENCE_AT] = sequence;
  words[words.length - 1] = checksum(words, 0, words.length);
}

export function isWhole(words: Int32Array, start = 0, end = words.length): boolean {
  return (
    end - start > BODY_AT &&
    end <= words.length &&
    words[start] === MARK &&
    words[end - 1] === checksum(words, start, end)
  );
}

/**
 * It covers all words but the last. Each step is Marsaglia's xorshift, which is one-to-one, so damage within one word
 * always shows. It takes a quarter of the turns of a CRC by the byte, and no table.
 */
function checksum(words: Int32Array, start: number, end: number): number {
  let sum = end - start;
  for (let at = start, last = end - 1; at < last; at++) {
    sum ^= words[at];
    sum ^= sum << 13;
    // On XS, `>>>` of a negative number goes through soft floating point.
    sum ^= (sum >> 17) & 0x7fff;
    sum ^= sum << 5;
  }
  return sum;
}
