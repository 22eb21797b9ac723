// How well each side is doing on the face of it: its score, and in a race how far it has come.

import { FIRST_KEPT, SCORES, STOP } from "../game.mjs";

export class Standings {
  #game;
  #countsAt; // for each stop, the place in a state of the tokens
  #journey;

  constructor(game) {
    const { stops, variables, sideOf } = game.plan;
    this.#game = game;
    this.#countsAt = stops.map(
      ({ kept }) => FIRST_KEPT + kept.findIndex((each) => variables[each].kind === "counts"),
    );
    this.#journey = game.board?.isRace ? Math.max(...game.board.progress) : 0;
    this.bySide = new Float64Array(1 + Math.max(...sideOf));
  }

  // It fills `bySide`. A point counts as much as one token's whole journey.
  of(state) {
    const { board, players, plan } = this.#game;
    const { bySide } = this;
    const sign = plan.lowScoreLeads ? -1 : 1;
    for (let seat = 0; seat < players; seat++)
      bySide[plan.sideOf[seat]] = sign * state[SCORES][seat];
    if (this.#journey && sign > 0) {
      const counts = state[this.#countsAt[state[STOP]]];
      for (let token = 0; token < counts.length; token++) {
        if (!counts[token]) continue;
        const come = (counts[token] * board.progress[token]) / this.#journey;
        bySide[plan.sideOf[board.seatOf(token)]] += come;
      }
    }
    return bySide;
  }
}
