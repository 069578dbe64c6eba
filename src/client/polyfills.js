// What the code uses and Safari 15.4 lacks. Each page runs this first, and so does each web worker.
// eslint.config.js lists the same names.
{
  const supply = (owner, name, value) => {
    if (!(name in owner))
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  };

  for (const list of [Array.prototype, Object.getPrototypeOf(Uint8Array.prototype)]) {
    supply(list, 'toSorted', function (compare) {
      return this.slice().sort(compare);
    });
    supply(list, 'toReversed', function () {
      return this.slice().reverse();
    });
    supply(list, 'with', function (index, value) {
      const copy = this.slice();
      copy[index < 0 ? copy.length + index : index] = value;
      return copy;
    });
  }
  supply(Array.prototype, 'toSpliced', function (...change) {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  });
  supply(String.prototype, 'isWellFormed', function () {
    return !/\p{Surrogate}/u.test(this);
  });
  supply(URL, 'canParse', (...address) => {
    try {
      return Boolean(new URL(...address));
    } catch {
      return false;
    }
  });
  supply(AbortSignal, 'timeout', (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(new DOMException('It took too long.', 'TimeoutError')), ms);
    return controller.signal;
  });
}
