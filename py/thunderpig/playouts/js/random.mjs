// Python's `random.Random`, number for number, so that a seed gives the same games on both sides.
// It is the Mersenne Twister of Matsumoto and Nishimura (1998).

const SIZE = 624;
const SHIFT = 397;

export class Random {
  #words = new Int32Array(SIZE);
  #ready = new Int32Array(SIZE);
  #next = SIZE;

  // `key` is the seed in digits of 32 bits, the lowest first.
  constructor(key) {
    const words = this.#words;
    const spread = (place, by) => Math.imul(words[place - 1] ^ (words[place - 1] >>> 30), by);
    words[0] = 19650218;
    for (let place = 1; place < SIZE; place++) words[place] = spread(place, 1812433253) + place;

    let place = 1;
    function stir(by, added) {
      words[place] = (words[place] ^ spread(place, by)) + added;
      if (++place === SIZE) [words[0], place] = [words[SIZE - 1], 1];
    }
    for (let done = 0; done < Math.max(SIZE, key.length); done++) {
      stir(1664525, key[done % key.length] + (done % key.length));
    }
    for (let done = 1; done < SIZE; done++) stir(1566083941, -place);
    words[0] = 1 << 31;
  }

  // Makes the next 624 numbers at once, which is quicker than one by one.
  #twist() {
    const words = this.#words;
    const ready = this.#ready;
    for (let place = 0; place < SIZE; place++) {
      const next = words[place < SIZE - 1 ? place + 1 : 0];
      const far = words[place < SIZE - SHIFT ? place + SHIFT : place + SHIFT - SIZE];
      const joined = (words[place] & (1 << 31)) | (next & 0x7fffffff);
      let word = far ^ (joined >>> 1) ^ (-(joined & 1) & 0x9908b0df);
      words[place] = word;
      word ^= word >>> 11;
      word ^= (word << 7) & 0x9d2c5680;
      word ^= (word << 15) & 0xefc60000;
      ready[place] = word ^ (word >>> 18);
    }
    this.#next = 0;
  }

  #word() {
    if (this.#next === SIZE) this.#twist();
    return this.#ready[this.#next++];
  }

  random() {
    return ((this.#word() >>> 5) * 2 ** 26 + (this.#word() >>> 6)) * 2 ** -53;
  }

  choice(items) {
    const unwanted = Math.clz32(items.length);
    for (;;) {
      const place = this.#word() >>> unwanted;
      if (place < items.length) return items[place];
    }
  }
}
