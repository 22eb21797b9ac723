// A player at random who has strong likes and dislikes, such as always saving or never stopping.
// Such players come to positions that choosing evenly would almost never reach.

import { ROLL, STOP } from "../game.mjs";

export class Habits {
  #game;
  #source;
  #likings = new Map();

  constructor(game, source) {
    this.#game = game;
    this.#source = source;
  }

  step(state) {
    const game = this.#game;
    if (game.asks[state[STOP]] === ROLL) return game.throws(state).thrown(this.#source);
    const options = game.options(state);
    let total = 0;
    let picked = options[0];
    for (const option of options) {
      if (!this.#likings.has(option)) this.#likings.set(option, this.#source.random() ** 4);
      const liking = this.#likings.get(option);
      total += liking;
      if (this.#source.random() * total < liking) picked = option;
    }
    return picked;
  }
}
