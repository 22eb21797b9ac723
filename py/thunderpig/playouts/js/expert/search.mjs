// Looks ahead from one position, weighing every throw by its chance, and guessing only at the edge.
//
// It grows a layer at a time. A layer ends where a choice leads to a throw, or the turn passes. Only
// the moves that may yet be best are followed. Once they reach the end of the turn, it goes on into
// the next, if that is small enough.

import { CHOICE, SEAT, STOP } from "../game.mjs";
import { Positions } from "./positions.mjs";
import { Weighing } from "./weighing.mjs";

const TO_PLACE = 150; // work
const SHARE_FOR_LATER_TURNS = 0.02;
const TOO_UNLIKELY = 1e-5;
// How far out a guess may be, in the middle of a turn and at the start of one.
const ERROR_IN_A_TURN = 0.04;
const ERROR_AT_A_START = 0.02;
const TOO_SMALL_TO_MATTER = 0.002;

export class Search {
  #judgement;
  #positions;
  #weighing;
  #choosing = new Set(); // the root, and any choices that follow it with no throw between
  #moves = new Set(); // where those can lead
  #hasWholeTurn = false;
  #looks = 0;

  constructor(judgement, state) {
    this.#judgement = judgement;
    this.#positions = new Positions(judgement.game);
    this.#weighing = new Weighing(judgement);
    this.root = this.#positions.of(state.slice());
    this.root.reach = 1;
  }

  // Until the best move is clear, or the `work` is spent. If it is thorough, it follows every move.
  run(work, isThorough = false) {
    const judgement = this.#judgement;
    const before = judgement.work;
    if (!judgement.game.isOver(this.root.state)) this.#grow([this.root], before + work);
    this.#weighing.from(this.root);
    this.#findMoves(this.root);
    for (let workForOne = 0; ; ) {
      const edge = this.#edge(isThorough);
      const started = judgement.work;
      const limit = before + work * (this.#hasWholeTurn ? SHARE_FOR_LATER_TURNS : 1);
      if (!edge.length || started + edge.length * workForOne > limit) return;
      if (!this.#grow(edge, limit)) {
        // Half a layer would favour the moves that it had reached.
        for (const position of edge) position.onward = null;
        return;
      }
      this.#weighing.from(this.root);
      workForOne = (judgement.work - started) / edge.length / 2;
    }
  }

  #findMoves(position) {
    if (!position.onward || position.chances) this.#moves.add(position);
    else if (!this.#choosing.has(position)) {
      this.#choosing.add(position);
      for (const next of position.onward) if (next) this.#findMoves(next);
    }
  }

  // The positions to open next. There are none if one move is clearly best.
  #edge(isThorough) {
    for (const isPastTheTurn of [false, true]) {
      if (this.#hasWholeTurn && !isPastTheTurn) continue;
      const moves = isThorough ? [...this.#moves] : this.#contenders(isPastTheTurn);
      const edge = this.#unopened(moves).filter((each) => isPastTheTurn || each.doubt > 0);
      if (edge.length) return moves.length > 1 || isThorough ? edge : [];
      this.#hasWholeTurn = true;
    }
    return [];
  }

  // The best move, and those that the errors of the guesses could make much better than it.
  #contenders(isPastTheTurn) {
    const side = this.#judgement.sideToMove(this.root.state);
    const moves = [...this.#moves];
    const best = moves.reduce((a, b) => (b.worth[side] > a.worth[side] ? b : a), moves[0]);
    return moves.filter((move) => {
      const middle = (best.worth[side] + move.worth[side]) / 2;
      const error = isPastTheTurn ? ERROR_AT_A_START : ERROR_IN_A_TURN * (best.doubt + move.doubt);
      const gap = best.worth[side] - move.worth[side] + TOO_SMALL_TO_MATTER;
      return move === best || gap < error * 2 * Math.sqrt(middle * (1 - middle));
    });
  }

  #unopened(moves) {
    const [waiting, found, look] = [moves.slice(), [], ++this.#looks];
    for (const move of moves) move.lookedAt = look;
    for (const { onward } of waiting) {
      for (let way = 0; onward && way < onward.length; way++) {
        if (!onward[way] || onward[way].lookedAt === look) continue;
        onward[way].lookedAt = look;
        waiting.push(onward[way]);
      }
    }
    for (const position of waiting) {
      const isWorthOpening = position.reach >= TOO_UNLIKELY && !position.onward;
      if (isWorthOpening && !this.#judgement.game.isOver(position.state)) found.push(position);
    }
    return found;
  }

  // False if the work ran out first.
  #grow(edge, limit) {
    const waiting = edge.slice();
    for (const position of waiting) {
      if (position.reach >= TOO_UNLIKELY) this.#open(position, waiting);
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
      const passes = game.isOver(after) || after[SEAT] !== state[SEAT];
      next.isInTurn = position.isInTurn && !passes;
      next.doubt = next.isInTurn ? 1 : 0;
      const isAThrowByChoice = isChoice && ways.length > 1 && game.asks[after[STOP]] !== CHOICE;
      if (!passes && !isAThrowByChoice) waiting.push(next);
    }
  }

  // Undefined unless it has weighed that choice as well as a new search would.
  bestOption(state) {
    const position = this.#positions.find(state);
    const isInPlan = this.#hasWholeTurn && position?.isInTurn && position.doubt === 0;
    if (!position?.onward || !(isInPlan || this.#choosing.has(position))) return undefined;
    return this.#judgement.game.options(state)[this.#weighing.best(position)];
  }
}

// A bot. One search serves for as many choices as it can.
export function expert(judgement, work) {
  let search = null;
  return (state) => {
    const options = judgement.game.options(state);
    if (options.length === 1) return options[0];
    if (!work) return judgement.atAGlance(state, null);
    const planned = search?.bestOption(state);
    if (planned !== undefined) return planned;
    search = new Search(judgement, state);
    search.run(work);
    return search.bestOption(state);
  };
}
