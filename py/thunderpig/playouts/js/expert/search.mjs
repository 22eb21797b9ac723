// Looks ahead from one position, weighing every throw by its chance, and guessing only at the edge.
//
// It grows a layer at a time. A layer ends where a choice leads to a throw, or the turn passes.
// Once the whole turn is laid out, it goes on into the next, if that is small enough.

import { CHOICE, SEAT, STOP } from "../game.mjs";
import { Positions } from "./positions.mjs";

const TO_PLACE = 150; // work
const TOO_UNLIKELY = 1e-5;
// A guess where a turn starts is far better than one in the middle of it.
const DOUBT_OF_A_NEW_TURN = 0.5;
const TOO_SMALL_TO_MATTER = 0.002;
const TO_WEIGH = 30;
const ERROR_OF_A_GUESS = 0.04;
// A step costs a trifle, so that of two ways to one end it takes the shorter, and never circles.
const KEPT_AT_A_STEP = 1 - 1e-7;
const SHARE_FOR_LATER_TURNS = 0.02;
const DEEPEST = 400;

export class Search {
  #judgement;
  #positions;
  #laterInTurn;
  #laterTurns = [];
  #noWorth;
  #pass = 0;
  #hasCircles = false;
  #workForOne = 0; // of the positions at the edge, last time

  constructor(judgement, state) {
    this.#judgement = judgement;
    this.#positions = new Positions(judgement.game);
    this.root = this.#positions.of(state.slice());
    this.root.reach = 1;
    this.#laterInTurn = judgement.game.isOver(state) ? [] : [this.root];
    this.hasWholeTurn = false;
    this.#noWorth = Array.from({ length: judgement.sides + 1 }, () => Number.NaN);
  }

  // Goes deeper until `isEnough`, or until the `work` is spent.
  run(work, isEnough = () => false) {
    const judgement = this.#judgement;
    const before = judgement.work;
    if (!this.#laterInTurn.length) this.#weighAll();
    do {
      const limit = before + work * (this.hasWholeTurn ? SHARE_FOR_LATER_TURNS : 1);
      const edge = this.#laterInTurn.length ? this.#laterInTurn : this.#laterTurns.splice(0);
      const [started, isFirst] = [judgement.work, !this.root.onward];
      if (!edge.length || started + edge.length * this.#workForOne > limit) return;
      this.#laterInTurn = [];
      const opened = [];
      if (!this.#grow(edge, opened, limit) && !isFirst) {
        // Half a layer would favour the options that it had reached.
        for (const position of opened) position.onward = null;
        return;
      }
      this.hasWholeTurn ||= !this.#laterInTurn.length && judgement.work <= limit;
      this.#weighAll();
      this.#workForOne = (judgement.work - started) / edge.length / 2;
    } while (!isEnough());
  }

  // False if the work ran out first.
  #grow(edge, opened, limit) {
    const waiting = edge.slice();
    for (const position of waiting) {
      if (position.reach < TOO_UNLIKELY) continue;
      this.#open(position, waiting);
      opened.push(position);
      if (this.#judgement.work > limit) return false;
    }
    return true;
  }

  #open(position, waiting) {
    const judgement = this.#judgement;
    const { game } = judgement;
    const { state } = position;
    const isChoice = game.asks[state[STOP]] === CHOICE;
    const ways = isChoice ? game.options(state) : game.throws(state).classes;
    position.onward = [];
    position.chances = isChoice ? null : ways;
    for (const way of ways) {
      const after = judgement.after(state, isChoice ? way : way.faces);
      const next = after && this.#positions.of(after);
      position.onward.push(next);
      judgement.work += TO_PLACE;
      if (!next) continue;
      const isNew = next.reach === 0;
      next.reach += position.reach * (isChoice ? 1 : way.chance);
      if (!isNew) continue;
      const passes = after[SEAT] !== state[SEAT];
      next.isInTurn = position.isInTurn && !passes;
      if (game.isOver(after)) next.doubt = 0;
      else if (passes) {
        next.doubt = 0;
        this.#laterTurns.push(next);
      } else if (isChoice && ways.length > 1 && game.asks[after[STOP]] !== CHOICE) {
        this.#laterInTurn.push(next);
      } else waiting.push(next);
    }
  }

  #weighAll() {
    // Round a circle, a position is met with the worth that it had in the pass before.
    for (let passes = 0; passes === 0 || (this.#hasCircles && passes < 6); passes++) {
      this.#pass += 2;
      this.#weigh(this.root, 0);
    }
  }

  #weigh(position, depth) {
    const judgement = this.#judgement;
    const { onward, chances } = position;
    const isUnderWay = position.weighedIn === this.#pass - 1;
    if (!onward || isUnderWay || depth > DEEPEST) {
      this.#hasCircles ||= isUnderWay;
      position.worth ??= judgement.worthOf(position.state, this.#noWorth.slice());
      return;
    }
    position.weighedIn = this.#pass - 1;
    for (let way = 0; way < onward.length; way++) {
      const next = onward[way];
      if (next && next.weighedIn !== this.#pass) this.#weigh(next, depth + 1);
    }
    position.worth ??= this.#noWorth.slice();
    const { worth } = position;
    const best = chances ? null : onward[this.#best(position)];
    for (let side = 0; side < worth.length; side++) {
      let share = best ? best.worth[side] : 0;
      for (let way = 0; chances && way < onward.length; way++) {
        if (onward[way]) share += chances[way].chance * onward[way].worth[side];
      }
      worth[side] = KEPT_AT_A_STEP * share;
    }
    let doubt = best ? best.doubt : 0;
    for (let way = 0; chances && way < onward.length; way++) {
      if (onward[way]) doubt += chances[way].chance * onward[way].doubt;
    }
    position.doubt = doubt;
    position.weighedIn = this.#pass;
    judgement.work += TO_WEIGH * onward.length;
  }

  // The place of the best option.
  #best({ state, onward }) {
    const side = this.#judgement.sideToMove(state);
    let best = 0;
    for (let way = 1; way < onward.length; way++) {
      if (!onward[best] || onward[way]?.worth[side] > onward[best].worth[side]) best = way;
    }
    return best;
  }

  // Whether it is unlikely that the guesses hide a much better option.
  get isClear() {
    const { state, onward } = this.root;
    const side = this.#judgement.sideToMove(state);
    const best = onward[this.#best(this.root)];
    return onward.every((other) => {
      if (!other || other === best) return true;
      const doubt = this.hasWholeTurn ? DOUBT_OF_A_NEW_TURN : best.doubt + other.doubt;
      const middle = (best.worth[side] + other.worth[side]) / 2;
      const error = doubt * ERROR_OF_A_GUESS * 2 * Math.sqrt(middle * (1 - middle));
      return best.worth[side] - other.worth[side] + TOO_SMALL_TO_MATTER >= error;
    });
  }

  // Undefined if that state is not a choice that it has weighed in this turn.
  bestOption(state) {
    const position = this.#positions.find(state);
    if (!position?.onward || !position.isInTurn) return undefined;
    return this.#judgement.game.options(state)[this.#best(position)];
  }
}

// A bot. A search that took in the whole turn serves for the rest of that turn.
export function expert(judgement, work) {
  let last = null;
  return (state) => {
    const options = judgement.game.options(state);
    if (options.length === 1) return options[0];
    if (!work) return judgement.atAGlance(state, null);
    const planned = last?.hasWholeTurn ? last.bestOption(state) : undefined;
    if (planned !== undefined) return planned;
    const search = new Search(judgement, state);
    search.run(work, () => search.isClear);
    last = search;
    return search.bestOption(state);
  };
}
