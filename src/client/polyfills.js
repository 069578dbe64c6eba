// What the code uses and Safari 15.4 lacks. Each page runs this first, and so does each web worker.
// eslint.config.js lists the same names.
{
  /** @type {(owner: object, name: string, value: Function) => void} */
  const supply = (owner, name, value) => {
    if (!(name in owner))
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  };

  for (const list of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    supply(
      list,
      'toSorted',
      /** @this {unknown[]} @param {(a: unknown, b: unknown) => number} [compare] */ function (
        compare,
      ) {
        return this.slice().sort(compare);
      },
    );
    supply(
      list,
      'toReversed',
      /** @this {unknown[]} */ function () {
        return this.slice().reverse();
      },
    );
    supply(
      list,
      'with',
      /** @this {unknown[]} @param {number} index @param {unknown} value */ function (
        index,
        value,
      ) {
        const copy = this.slice();
        copy[index < 0 ? copy.length + index : index] = value;
        return copy;
      },
    );
  }
  supply(
    Array.prototype,
    'toSpliced',
    /** @this {unknown[]} @param {[number, number]} change */ function (...change) {
      const copy = this.slice();
      copy.splice(...change);
      return copy;
    },
  );
  supply(
    String.prototype,
    'isWellFormed',
    /** @this {string} */ function () {
      return !/\p{Surrogate}/u.test(this);
    },
  );
  supply(URL, 'canParse', (/** @type {[string, string?]} */ ...address) => {
    try {
      return Boolean(new URL(...address));
    } catch {
      return false;
    }
  });
  supply(AbortSignal, 'timeout', (/** @type {number} */ ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException('It took too long.', 'TimeoutError')), ms);
    return controller.signal;
  });
}
