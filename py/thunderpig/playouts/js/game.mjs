// A designed game, from what lang/translation.py sends. A state is an array that `apply` changes.

import * as basics from "./runtime/basics.mjs";
import { Board } from "./runtime/board.mjs";
import * as cards from "./runtime/cards.mjs";
import * as dice from "./runtime/dice.mjs";
import { labelsOf } from "./runtime/labels.mjs";
import { ALLOWANCE } from "./runtime/limits.mjs";
import * as lists from "./runtime/lists.mjs";
import * as picks from "./runtime/picks.mjs";
import { rowsWith } from "./runtime/rows.mjs";
import * as seats from "./runtime/seats.mjs";
import { geometryOf } from "./runtime/squares.mjs";
import * as teams from "./runtime/teams.mjs";
import { tokensOn } from "./runtime/tokens.mjs";
import { Draws, Throws } from "./throws.mjs";

const { collect, distinct, meter, repeated, resume } = basics;

// What a stop asks for, and where a state holds the things that every state has.
export const [OVER, ROLL, CHOICE] = [0, 1, 2];
export const [STOP, SEAT, SCORES, ASKED, FIRST_KEPT] = [0, 1, 2, 3, 4];
const MOST_HANDFULS_KEPT = 2000;

export class Game {
  #answers;
  #resumes;
  #start;
  #runtime;
  #handfuls = new Map();
  // For each stop, what it last asked and what that came to. Most ask the same every time.
  #lastAsked;
  #lastMade;

  constructor(plan) {
    this.plan = plan;
    this.players = plan.players;
    this.board = plan.board && new Board(plan.board);
    this.asks = Int8Array.from(
      plan.stops,
      ({ what }) => ({ over: OVER, roll: ROLL })[what] ?? CHOICE,
    );
    this.sizes = Int32Array.from(plan.stops, ({ kept }) => FIRST_KEPT + kept.length);
    this.#lastAsked = repeated(null, plan.stops.length);
    this.#lastMade = repeated(null, plan.stops.length);
    this.#runtime = runtimeFor(plan, this.board);
    const code = new Function("runtime", plan.source)(this.#runtime);
    this.#start = code.start;
    this.#answers = code.answers;
    this.#resumes = code.resumes;
    this.strategies = code.strategies;
    this.wholeGame = code.wholeGame;
  }

  start() {
    const state = this.stateOf([]);
    meter.left = ALLOWANCE;
    this.#start(state);
    this.#runOn(state);
    return state;
  }

  // With room for all that any stop keeps.
  stateOf(values) {
    return values.concat(repeated(null, this.plan.widest - values.length));
  }

  apply(state, step) {
    meter.left = ALLOWANCE;
    this.#answers[state[STOP]](state, step);
    if (state[STOP] < 0) this.#runOn(state);
  }

  after(state, step) {
    const after = state.slice();
    this.apply(after, step);
    return after;
  }

  #runOn(state) {
    for (let resumed = 0; state[STOP] < 0; resumed++) {
      resume(state[ASKED], resumed);
      this.#resumes[-1 - state[STOP]](state);
    }
  }

  follow(strategy, state) {
    const options = this.options(state);
    meter.left = ALLOWANCE;
    return this.strategies[strategy](state, options);
  }

  throws(state) {
    return this.throwsAt(state[STOP], state[ASKED]);
  }

  throwsAt(stop, asked) {
    return this.#lastAsked[stop] === asked ? this.#lastMade[stop] : this.#throws(stop, asked);
  }

  #throws(stop, groups) {
    if (this.plan.stops[stop].isDraw) return new Draws(groups);
    const name = groups.length === 2 ? groups[0] + 32 * groups[1] : `${groups}`;
    if (!this.#handfuls.has(name)) {
      if (this.#handfuls.size > MOST_HANDFULS_KEPT) this.#handfuls.clear();
      const each = groups.flatMap((count, n) =>
        n % 2 ? [] : repeated(this.#die(groups[n + 1]), count),
      );
      this.#handfuls.set(name, new Throws(each, this.plan.detail));
    }
    return this.#made(stop, groups, this.#handfuls.get(name));
  }

  #die(kind) {
    return kind > 0 ? repeated(0, kind).map((_, n) => n + 1) : this.plan.dice[-1 - kind];
  }

  // The labels that are on offer.
  options(state) {
    return this.optionsAt(state[STOP], state[ASKED], state[SEAT]);
  }

  optionsAt(stop, asked, seat) {
    return this.#lastAsked[stop] === asked
      ? this.#lastMade[stop]
      : this.#options(stop, asked, seat);
  }

  #options(stop, asked, seat) {
    const { what } = this.plan.stops[stop];
    const { labelOf, seatLabel, pieceLabels } = this.#runtime;
    const labels =
      this.board && (what === "square" || what === "token")
        ? pieceLabels(asked, what === "token", seat)
        : collect(asked, what === "player" ? seatLabel : labelOf);
    // The same tokens have other labels for another seat.
    return what === "token" ? distinct(labels) : this.#made(stop, asked, distinct(labels));
  }

  #made(stop, asked, made) {
    this.#lastAsked[stop] = asked;
    this.#lastMade[stop] = made;
    return made;
  }

  isOver(state) {
    return this.asks[state[STOP]] === OVER;
  }

  // How many sides share the win, in a state where the game is over.
  winningSides(state) {
    const winners = state[ASKED];
    if (winners.length < 2) return winners.length;
    return distinct(collect(winners, (seat) => this.plan.sideOf[seat])).length;
  }

  // A win is 1, and a draw splits that.
  share(state, seat) {
    return state[ASKED].includes(seat) ? 1 / this.winningSides(state) : 0;
  }
}

// Everything that generated code may call, by name.
function runtimeFor({ players, settings, labels }, board) {
  const everySeat = repeated(0, players).map((_, seat) => seat);
  return {
    ...basics,
    ...cards,
    ...dice,
    ...lists,
    ...picks,
    ...seats,
    ...teams,
    ...rowsWith(labels.empty),
    ...labelsOf(labels),
    ...(board && { ...geometryOf(board), ...tokensOn(board, everySeat) }),
    ALLOWANCE,
    players,
    settings,
    everySeat,
    nobodyOut: repeated(0, players),
    forEverySeat: (value) => repeated(value, players),
  };
}
