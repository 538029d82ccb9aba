const double = new DataView(new ArrayBuffer(8));

// `toString(16)` would take longer than hashing a small table does.
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function hexOf(word: number): string {
  return HEX[word >>> 24] + HEX[(word >>> 16) & 255] + HEX[(word >>> 8) & 255] + HEX[word & 255];
}

/** Folds numbers and text into a 64-bit fingerprint. It finds accidents, not forgeries. */
export class Hasher {
  #low = 0x1f83d9ab;
  #high = 0x5be0cd19;

  /** Adds a 32-bit whole number. */
  word(value: number): void {
    const low = Math.imul(this.#low ^ value, 0x9e3779b1);
    const high = Math.imul(this.#high + value, 0x85ebca6b);
    this.#low = ((low ^ (low >>> 15)) + high) | 0;
    this.#high = high ^ (high >>> 13);
  }

  /** Adds any number, to the last bit. */
  number(value: number): void {
    // Processors give NaN different bits. No other number, and no list or record, starts with this word.
    if (Number.isNaN(value)) {
      this.word(0x7ff80000);
      return;
    }
    double.setFloat64(0, value);
    this.word(double.getInt32(0));
    this.word(double.getInt32(4));
  }

  /** Adds a string. */
  text(value: string): void {
    this.word(value.length);
    for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
  }

  /** The fingerprint so far, as 16 hex digits. */
  digest(): string {
    return hexOf(this.#high) + hexOf(this.#low);
  }
}
