// Throwing a handful of dice, and listing the ways it can fall.

import { Random } from "./random.mjs";
import { collect, distinct, sorted, WORD } from "./runtime/basics.mjs";

const MOST_THROWS_LISTED = 1296; // as in bots/playout.py
const MOST_CLASSES = 1000;
const THROWS_SAMPLED = 300;

export class Throws {
  #dice;
  #detail;
  #listed = null;
  #classes = null;

  constructor(dice, detail) {
    this.#dice = dice;
    this.#detail = detail;
    if (dice.reduce((ways, die) => ways * die.length, 1) <= MOST_THROWS_LISTED) {
      const longer = (throws, die) => throws.flatMap((each) => die.map((face) => plus(each, face)));
      this.#listed = dice.reduce(longer, [[]]);
    }
  }

  // It uses `source` just as Python's play-outs do.
  thrown(source) {
    const listed = this.#listed;
    if (listed) return listed[(source.random() * listed.length) | 0];
    return collect(this.#dice, (die) => die[(source.random() * die.length) | 0]);
  }

  // One `faces` for each class of throws that the game cannot tell apart, with the class's `chance`.
  // If there are too many, a sample stands for them.
  get classes() {
    this.#classes ??= this.#everyClass() ?? this.#sample();
    return this.#classes;
  }

  #everyClass() {
    let classes = [{ faces: [], chance: 1 }];
    for (const die of this.#dice) {
      if (classes.length * die.length > 10 * MOST_CLASSES) return null;
      const longer = ({ faces, chance }) =>
        die.map((face) => ({ faces: plus(faces, face), chance: chance / die.length }));
      classes = this.#merged(classes.flatMap(longer));
    }
    return classes.length > MOST_CLASSES ? null : classes;
  }

  #sample() {
    const source = new Random([0]);
    const sampled = () => ({ faces: this.thrown(source), chance: 1 / THROWS_SAMPLED });
    return this.#merged(Array.from({ length: THROWS_SAMPLED }, sampled));
  }

  #merged(throws) {
    const classes = new Map();
    for (const each of throws) {
      const seen = this.#seen(each.faces);
      if (classes.has(seen)) classes.get(seen).chance += each.chance;
      else classes.set(seen, each);
    }
    return [...classes.values()];
  }

  // See lang/ir/detail.py.
  #seen(faces) {
    const { counted, seesTotal, tellsDiceApart } = this.#detail;
    if (tellsDiceApart) {
      const firstLike = (place) => this.#dice.indexOf(this.#dice[place]);
      return `${faces.map((face, place) => `${firstLike(place)}:${face}`).sort()}`;
    }
    if (!counted) return `${sorted(faces.slice())}`;
    const total = faces.reduce((sum, face) => sum + (seesTotal && face < WORD ? face : 0), 0);
    return `${total}:${sorted(faces.filter((face) => counted.includes(face)))}`;
  }
}

// Drawing one card from a pile.
export class Draws {
  constructor(pile) {
    this.pile = pile;
  }

  thrown(source) {
    return [this.pile[(source.random() * this.pile.length) | 0]];
  }

  get classes() {
    const { pile } = this;
    const chanceOf = (card) => (1 + pile.lastIndexOf(card) - pile.indexOf(card)) / pile.length;
    return collect(distinct(pile), (card) => ({ faces: [card], chance: chanceOf(card) }));
  }
}

function plus(faces, face) {
  const longer = faces.slice();
  longer.push(face);
  return longer;
}
