// Plays whole games. It takes random numbers in the same order as bots/playout.py.

import { ASKED, OVER, ROLL, SCORES, SEAT, STOP } from "./game.mjs";
import { repeated } from "./runtime/basics.mjs";

// Changes `state` to where the game ends or is stopped, and gives the number of throws.
// Each step is added to `steps`, if that is given.
export function playOut(game, state, bots, source, mostSteps, steps) {
  const { asks } = game;
  let throws = 0;
  for (let taken = 0; taken < mostSteps; taken++) {
    const ask = asks[state[STOP]];
    if (ask === OVER) break;
    if (ask === ROLL) throws++;
    const step =
      ask === ROLL ? game.throws(state).thrown(source) : bots[state[SEAT]](state, source);
    if (steps) steps.push(step);
    game.apply(state, step);
  }
  return throws;
}

// The sums behind a `Sample`, in analysis/simulation.py.
export class Sums {
  games = 0;
  unfinished = 0;
  draws = 0;

  constructor(players) {
    this.wins = repeated(0, players);
    // Each seat's score, and then the throws.
    this.totals = new Float64Array(players + 1);
    this.squares = new Float64Array(players + 1);
  }

  add(game, end, throws) {
    this.games++;
    if (!game.isOver(end)) {
      this.unfinished++;
      return;
    }
    const sides = game.winningSides(end);
    if (sides > 1) this.draws++;
    else for (const seat of end[ASKED]) this.wins[seat]++;
    for (let place = 0; place <= game.players; place++) {
      const value = place < game.players ? end[SCORES][place] : throws;
      this.totals[place] += value;
      this.squares[place] += value * value;
    }
  }

  toJSON() {
    return { ...this, totals: [...this.totals], squares: [...this.squares] };
  }
}
