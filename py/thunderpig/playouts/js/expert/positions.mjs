// The positions that a search has met, each kept once however it was reached.

import { STOP } from "../game.mjs";

export class Position {
  onward = null; // the positions that each option or throw leads to, once it has been opened
  chances = null; // of each throw
  reach = 0; // roughly, how likely play is to come here
  worth = null;
  doubt = 1; // how much of `worth` rests on guesses in the middle of this turn
  weighedIn = 0;
  throwsBefore = 0; // on the path by which it is being weighed
  lookedAt = 0;
  isInTurn = true; // the player who is searching has had every step so far

  constructor(state, alike) {
    this.state = state;
    this.alike = alike; // another with the same hash
  }
}

export class Positions {
  #sizes;
  #byHash = new Map();

  constructor(game) {
    this.#sizes = game.sizes;
  }

  find(state) {
    return this.#among(this.#byHash.get(hashOf(state, this.#sizes[state[STOP]])), state);
  }

  // The one that it has already, or else a new one.
  of(state) {
    const hash = hashOf(state, this.#sizes[state[STOP]]);
    const first = this.#byHash.get(hash);
    const known = this.#among(first, state);
    if (known) return known;
    const position = new Position(state, first);
    this.#byHash.set(hash, position);
    return position;
  }

  #among(first, state) {
    let position = first;
    while (position && !areEqual(position.state, state, this.#sizes[state[STOP]])) {
      position = position.alike;
    }
    return position;
  }
}

function hashOf(values, size) {
  let hash = size;
  for (let place = 0; place < size; place++) {
    const value = values[place];
    hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d);
    hash = (hash + (typeof value === "object" ? hashOf(value, value.length) : +value)) | 0;
  }
  return hash >> 2;
}

export function areEqual(these, those, size) {
  for (let place = 0; place < size; place++) {
    const one = these[place];
    const other = those[place];
    if (one === other) continue;
    if (typeof one !== "object" || one.length !== other.length) return false;
    if (!areEqual(one, other, one.length)) return false;
  }
  return true;
}
