// What a position is worth at a glance. A worth is each side's share of the win, and last nobody's.

import { SEAT, STOP } from "../game.mjs";
import { Random } from "../random.mjs";
import { HANDED_BACK, meter } from "../runtime/basics.mjs";
import { ALLOWANCE } from "../runtime/limits.mjs";
import { Habits } from "./habits.mjs";
import { Inputs } from "./inputs.mjs";
import { Network } from "./network.mjs";
import { areEqual } from "./positions.mjs";
import { Standings } from "./standings.mjs";

// Work is counted, never timed, so that a seed repeats. A unit is about a nanosecond of a laptop's.
export const TO_START = 1000;
const TO_STEP = 60;
const METER_UNITS_IN_ONE = 200;
const TO_STUDY = 200;
const TO_GUESS = 400;
const FOR_AN_INPUT = 30;
const WORK_TO_LOOK_AROUND = 5e6;
// A lone score is pressed into a share, hardly bending it within this many spreads of the middle.
const FLAT_UP_TO = 8;
export const LONGEST_GAME = 3000;

export class Judgement {
  work = 0;
  #standings;
  #leads;
  #wanted;
  #usualResult;
  #middle = 0;
  #spread = 1;

  constructor(game) {
    this.game = game;
    this.#standings = new Standings(game);
    this.sides = this.#standings.bySide.length;
    this.#leads = new Float64Array(this.sides + 1);
    this.#wanted = new Float64Array(this.sides + 1);
    const { states, ends } = this.#randomPlay();
    this.#measure(ends);
    this.inputs = new Inputs(game, states);
    this.network = new Network(this.inputs.size, this.sides, new Random([0]));
  }

  #randomPlay() {
    const { game } = this;
    const [source, states, ends] = [new Random([0]), [], []];
    while (this.work < WORK_TO_LOOK_AROUND || ends.length < 3) {
      let state = game.start();
      this.work += TO_START;
      const habits = new Habits(game, source);
      for (let steps = 0; steps < LONGEST_GAME && !this.game.isOver(state); steps++) {
        states.push(state);
        const after = this.after(state, habits.step(state));
        if (!after) break;
        state = after;
        this.work += TO_STUDY;
      }
      ends.push(state);
    }
    return { states, ends };
  }

  // How far apart sides tend to finish, which tells a big lead from a small one.
  #measure(ends) {
    const mean = (numbers) => numbers.reduce((a, b) => a + b, 0) / numbers.length;
    const finals = ends.map((end) => [...this.#standings.of(end)]);
    this.#middle = mean(finals.flat());
    const from = (final) => (this.sides > 1 ? mean(final) : this.#middle);
    const gaps = finals.flatMap((final) => final.map((each) => Math.abs(each - from(final))));
    this.#spread = 2 * mean(gaps) || 1;
    // Alone, where the result seems never to differ, it plays for the score.
    const over = ends.filter((end) => this.game.isOver(end));
    const results = new Set(over.map((end) => this.game.winningSides(end)));
    [this.#usualResult] = results;
    this.seeksScore = this.sides === 1 && results.size === 1;
  }

  sideToMove(state) {
    return this.game.plan.sideOf[state[SEAT]];
  }

  // Null if that step meets a mistake, which real play may never reach.
  after(state, step) {
    try {
      return this.game.after(state, step);
    } catch (error) {
      if (error !== HANDED_BACK) throw error;
      return null;
    } finally {
      this.work += TO_STEP + (ALLOWANCE - meter.left) / METER_UNITS_IN_ONE;
    }
  }

  // Fills `worth`, and gives it back.
  worthOf(state, worth) {
    if (this.game.isOver(state)) return this.#result(state, worth);
    this.#guess(state);
    const { sides } = this;
    const { chances } = this.network;
    const mover = this.sideToMove(state);
    for (let later = 0; later < sides; later++) worth[(mover + later) % sides] = chances[later];
    worth[sides] = chances[sides];
    return worth;
  }

  #result(state, worth) {
    const { game, sides } = this;
    worth.fill(0);
    for (let seat = 0; seat < game.players; seat++) {
      worth[game.plan.sideOf[seat]] = Math.max(
        worth[game.plan.sideOf[seat]],
        game.share(state, seat),
      );
    }
    if (this.seeksScore && worth[0] === this.#usualResult) {
      const lead = (this.#standings.of(state)[0] - this.#middle) / this.#spread;
      worth[0] = 0.5 + (0.5 * lead) / Math.hypot(lead, FLAT_UP_TO);
    }
    worth[sides] = 1 - worth.reduce((a, b) => a + b, 0);
    return worth;
  }

  // Each seat's chance, or the mean score of a player who seeks one.
  bySeat(worth) {
    if (!this.seeksScore) return this.game.plan.sideOf.map((side) => worth[side]);
    const pressed = 2 * worth[0] - 1;
    const score =
      this.#middle + (this.#spread * FLAT_UP_TO * pressed) / Math.sqrt(1 - pressed ** 2);
    return this.game.plan.sideOf.map(() => (this.game.plan.lowScoreLeads ? -score : score));
  }

  #guess(state) {
    const { sides } = this;
    const standings = this.#standings.of(state);
    const mover = this.sideToMove(state);
    const from = sides > 1 ? standings[mover] : this.#middle;
    const scale = (sides > 1 ? 1 : 0.25) / this.#spread;
    for (let later = 0; later < sides; later++) {
      const lead = (standings[(mover + later) % sides] - from) * scale;
      this.#leads[later] = Math.max(-10, Math.min(10, lead));
    }
    this.inputs.read(state);
    this.network.guess(this.inputs, this.#leads);
    this.work += TO_GUESS + FOR_AN_INPUT * (this.inputs.count + sides);
  }

  // Teaches it that `state` has this `worth`, which is then moved towards its own guess by `trust`.
  learn(state, worth, rate, trust) {
    const { sides, network } = this;
    const mover = this.sideToMove(state);
    this.#guess(state);
    for (let later = 0; later <= sides; later++) {
      const side = later < sides ? (mover + later) % sides : sides;
      this.#wanted[later] = worth[side];
      worth[side] += trust * (network.chances[later] - worth[side]);
    }
    network.correct(this.inputs, this.#leads, this.#wanted, rate);
    this.work += TO_GUESS / 2 + FOR_AN_INPUT * (this.inputs.count + sides);
  }

  // The option that looks best one step on. It leaves that worth in `worth`.
  atAGlance(state, worth) {
    const options = this.game.options(state);
    const side = this.sideToMove(state);
    let best = options[0];
    let bestShare = -1;
    for (const option of options) {
      const after = this.after(state, option);
      const isOnward = after && !areEqual(after, state, this.game.sizes[state[STOP]]);
      const found = isOnward && this.worthOf(after, this.#wanted);
      if (found && found[side] > bestShare) {
        best = option;
        bestShare = found[side];
        worth?.set(found);
      }
    }
    return best;
  }
}
