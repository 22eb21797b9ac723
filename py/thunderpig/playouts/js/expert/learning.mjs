// Learns what positions are worth by playing against itself: TD(λ), as in Tesauro's TD-Gammon.

import { CHOICE, SEAT, STOP } from "../game.mjs";
import { LONGEST_GAME } from "./judgement.mjs";

const FIRST_RATE = 0.2;
const LAST_RATE = 0.003;
// How far each position's target rests on the next one's guess, and not on how the game ended.
const FIRST_TRUST = 0.3;
const LAST_TRUST = 0.9;
const EXPLORES = 0.08;
const THROWS_STUDIED = 0.15; // the share of positions in the middle of a run of throws

// One lesson of a course. `from` and `to` are how far through the course it starts and ends.
export function learn(judgement, source, work, from, to) {
  const started = judgement.work;
  for (let done = 0; done < 1; done = (judgement.work - started) / work) {
    const along = from + (to - from) * done;
    const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - along) ** 2;
    const trust = FIRST_TRUST + (LAST_TRUST - FIRST_TRUST) * along;
    const { seen, end } = selfPlay(judgement, source);
    const worth = judgement.worthOf(end, new Float64Array(judgement.sides + 1));
    for (const each of seen.reverse()) {
      // What followed a step at random says nothing about good play before it.
      if (each instanceof Float64Array) worth.set(each);
      else judgement.learn(each, worth, rate, trust);
    }
  }
}

// Gives the positions to learn from, and before each step at random the worth of the best one.
function selfPlay(judgement, source) {
  const { game } = judgement;
  const seen = [];
  let state = game.start();
  let isStudied = true;
  judgement.work += 1000;
  for (let steps = 0; steps < LONGEST_GAME && !game.isOver(state); steps++) {
    if (isStudied || source.random() < THROWS_STUDIED) seen.push(state);
    const options = game.asks[state[STOP]] === CHOICE ? game.options(state) : null;
    let step = options ? options[0] : game.throws(state).thrown(source);
    if (options?.length > 1) {
      const best = source.random() < EXPLORES ? new Float64Array(judgement.sides + 1) : null;
      step = judgement.atAGlance(state, best);
      const tried = best ? source.choice(options) : step;
      if (tried !== step) seen.push(best);
      step = tried;
    }
    const after = judgement.after(state, step);
    if (!after) break;
    isStudied = options?.length > 1 || after[SEAT] !== state[SEAT];
    state = after;
  }
  return { seen, end: state };
}
