const double = new DataView(new ArrayBuffer(8));

// `toString(16)` would take longer than hashing a small table does.
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));

function hexOf(word: number): string {
  return HEX[word >>> 24] + HEX[(word >>> 16) & 255] + HEX[(word >>> 8) & 255] + HEX[word & 255];
}

const LOW = 0;
const HIGH = 1;
/** Processors give NaN different bits. No other number, and no list or record, starts with this word. */
const NAN = 0x7ff80000;

function stir(high: number, word: number): number {
  return Math.imul(high + word, 0x85ebca6b);
}

function nextHigh(stirred: number): number {
  return stirred ^ (stirred >>> 13);
}

function nextLow(low: number, word: number, stirred: number): number {
  const mixed = Math.imul(low ^ word, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + stirred) | 0;
}

/** Folds numbers and text into a 64-bit fingerprint. It finds accidents, not forgeries. */
export class Hasher {
  // In plain fields, an engine with 31-bit integers would box each new value.
  readonly #state = new Int32Array([0x1f83d9ab, 0x5be0cd19]);

  /** Adds a 32-bit whole number. */
  word(value: number): void {
    const state = this.#state;
    const stirred = stir(state[HIGH], value);
    state[LOW] = nextLow(state[LOW], value, stirred);
    state[HIGH] = nextHigh(stirred);
  }

  /** Adds any number, to the last bit. */
  number(value: number): void {
    if (Number.isNaN(value)) {
      this.word(NAN);
      return;
    }
    double.setFloat64(0, value, true);
    this.word(double.getInt32(4, true));
    this.word(double.getInt32(0, true));
  }

  /**
   * Adds the numbers at some indices, as `number` would one by one, but several times faster.
   * @internal
   */
  numbersAt(values: Float64Array | Int32Array, indices: Int32Array): void {
    const state = this.#state;
    let low = state[LOW];
    let high = state[HIGH];
    for (let i = 0; i < indices.length; i++) {
      const value = values[indices[i]];
      double.setFloat64(0, value, true);
      const first = Number.isNaN(value) ? NAN : double.getInt32(4, true);
      let stirred = stir(high, first);
      low = nextLow(low, first, stirred);
      high = nextHigh(stirred);
      if (first === NAN) continue;
      const second = double.getInt32(0, true);
      stirred = stir(high, second);
      low = nextLow(low, second, stirred);
      high = nextHigh(stirred);
    }
    state[LOW] = low;
    state[HIGH] = high;
  }

  /** Adds a string. */
  text(value: string): void {
    this.word(value.length);
    for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
  }

  /** The fingerprint so far, as 16 hex digits. */
  digest(): string {
    return hexOf(this.#state[HIGH]) + hexOf(this.#state[LOW]);
  }
}
