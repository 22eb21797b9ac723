// Each sense turns one kind of value into inputs for the network.
//
// It first `study`s what random play gives it, and then says its `size`. After that, `feel` adds the
// inputs for a value, counting their places from `first`. Seats are counted from the player to move.

import { NONE, WORD } from "../runtime/basics.mjs";

const MOST_NAMED = 60; // different items that get inputs of their own
const MOST_STEPS = 12; // across a number's range
const BANDS = 4;

// A smooth input for its size. A small number also has one for each value, and a large one for bands.
export class Amount {
  #count = 0;
  #sum = 0;
  #squares = 0;
  #low = Infinity;
  #high = -Infinity;
  #mean = 0;
  #scale = 0;
  #bands = 0;

  study(number) {
    this.#count++;
    this.#sum += number;
    this.#squares += number * number;
    this.#low = Math.min(this.#low, number);
    this.#high = Math.max(this.#high, number);
  }

  size() {
    const range = this.#high - this.#low;
    if (!(range > 0)) return 0;
    this.#mean = this.#sum / this.#count;
    const spread = Math.sqrt(Math.max(0, this.#squares / this.#count - this.#mean ** 2));
    this.#scale = 1 / Math.max(spread, range / 6);
    this.#bands = range <= MOST_STEPS ? range : BANDS;
    return 2 + this.#bands;
  }

  feel(number, first, inputs) {
    const bands = this.#bands;
    if (!bands) return;
    const size = (number - this.#mean) * this.#scale;
    inputs.add(first, Math.max(-8, Math.min(8, size)));
    if (bands === 1) return;
    const along = ((number - this.#low) * bands) / (this.#high - this.#low);
    const within = Math.max(0, Math.min(bands, along));
    const band = within | 0;
    inputs.add(first + 1 + band, 0.5 * (1 + band - within));
    if (within > band) inputs.add(first + 2 + band, 0.5 * (within - band));
  }
}

class Names {
  #places = new Map();

  study(item) {
    if (!this.#places.has(item) && this.#places.size <= MOST_NAMED) {
      this.#places.set(item, this.#places.size);
    }
  }

  size() {
    if (this.#places.size > MOST_NAMED) this.#places.clear();
    return this.#places.size;
  }

  placeOf(item) {
    return this.#places.get(item) ?? -1;
  }
}

export class Face {
  #amount = new Amount();
  #words = new Names();
  #firstWord = 0;

  study(face) {
    (face < NONE ? this.#amount : this.#words).study(face);
  }

  size() {
    this.#firstWord = this.#amount.size();
    return this.#firstWord + this.#words.size();
  }

  feel(face, first, inputs) {
    if (face < NONE) return this.#amount.feel(face, first, inputs);
    const place = this.#words.placeOf(face);
    if (place >= 0) inputs.add(first + this.#firstWord + place, 1);
  }
}

const totalOf = (items) => items.reduce((sum, item) => sum + (item < WORD ? item : 0), 0);

// Its length, its total, and for each item whether it is there once, twice or more.
export class List {
  #length = new Amount();
  #total = new Amount();
  #items = new Names();
  #firstOfTotal = 0;
  #firstItem = 0;

  study(items) {
    this.#length.study(items.length);
    this.#total.study(totalOf(items));
    for (const item of items) this.#items.study(item);
  }

  size() {
    this.#firstOfTotal = this.#length.size();
    this.#firstItem = this.#firstOfTotal + this.#total.size();
    return this.#firstItem + 6 * this.#items.size();
  }

  feel(items, first, inputs) {
    this.#length.feel(items.length, first, inputs);
    this.#total.feel(totalOf(items), first + this.#firstOfTotal, inputs);
    for (let start = 0, end = 1; start < items.length; start = end++) {
      while (end < items.length && items[end] === items[start]) end++;
      const place = this.#items.placeOf(items[start]);
      if (place >= 0)
        inputs.add(first + this.#firstItem + 6 * place + Math.min(5, end - start - 1), 1);
    }
  }
}

// Lanes, or the boxes of a score card.
export class Row {
  #cells = [];
  #firsts = [];

  study(values) {
    values.forEach((value, place) => {
      this.#cells[place] ??= new Face();
      this.#cells[place].study(value);
    });
  }

  size() {
    let size = 0;
    for (const cell of this.#cells) {
      this.#firsts.push(size);
      size += cell.size();
    }
    return size;
  }

  feel(values, first, inputs) {
    for (let place = 0; place < this.#cells.length; place++) {
      this.#cells[place].feel(values[place], first + this.#firsts[place], inputs);
    }
  }
}

export class Players {
  constructor(players) {
    this.players = players;
  }

  study() {}

  size() {
    return this.players;
  }

  feel(value, first, inputs) {
    for (const seat of Array.isArray(value) ? value : [value]) {
      if (seat !== NONE) inputs.add(first + inputs.fromMover(seat), 1);
    }
  }
}

// In a race a token is known by how far it has come, which reads the same from every seat.
// On any other board it is known by its square, and by whose move it is.
export class Tokens {
  #board;
  #players;
  #views;
  #isOnRoutes;

  constructor(board, players) {
    this.#board = board;
    this.#players = Math.min(players, 4);
    this.#isOnRoutes = board.isRace;
    this.#views = this.#isOnRoutes ? 1 : this.#players;
  }

  study() {}

  size() {
    return 2 * this.#views * this.#players * this.#board.span;
  }

  feel(counts, first, inputs) {
    const board = this.#board;
    const view = inputs.mover % this.#views;
    for (let token = 0; token < counts.length; token++) {
      const count = counts[token];
      if (!count) continue;
      const owner = Math.min(inputs.fromMover(board.seatOf(token)), this.#players - 1);
      const square = this.#isOnRoutes ? board.progress[token] : token % board.stride;
      const kind = (token % board.span) - (token % board.stride);
      const place = first + 2 * ((view * this.#players + owner) * board.span + kind + square);
      inputs.add(place, 1);
      if (count > 1) inputs.add(place + 1, Math.min(3, (count - 1) / 3));
    }
  }
}
