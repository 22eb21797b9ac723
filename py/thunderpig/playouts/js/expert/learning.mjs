// Learns what positions are worth by playing against itself: TD(λ), as in Tesauro's TD-Gammon.

import { CHOICE, SEAT, STOP } from "../game.mjs";
import { Habits } from "./habits.mjs";
import { LONGEST_GAME, TO_START } from "./judgement.mjs";

const FIRST_RATE = 0.1;
const LAST_RATE = 0.001;
// How far each position's target rests on the next one's guess, and not on how the game ended.
const FIRST_TRUST = 0.3;
const LAST_TRUST = 0.8;
// Each of these is a share: of choices, of games, and of positions in the middle of a run of throws.
const MADE_AT_RANDOM = 0.08;
const BEGUN_BY_HABIT = 0.3;
const STUDIED_BETWEEN_THROWS = 0.15;

// One lesson of a course. `from` and `to` are how far through the course it starts and ends.
export function learn(judgement, source, work, from, to) {
  const started = judgement.work;
  let usualSteps = 0;
  for (let done = 0; done < 1; done = (judgement.work - started) / work) {
    const along = from + (to - from) * done;
    const rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - along) ** 2;
    const trust = FIRST_TRUST + (LAST_TRUST - FIRST_TRUST) * along;
    const byHabit = source.random() < BEGUN_BY_HABIT ? source.random() * usualSteps : 0;
    const { seen, end, steps } = selfPlay(judgement, source, byHabit);
    if (!byHabit) usualSteps = steps;
    const worth = judgement.worthOf(end, new Float64Array(judgement.sides + 1));
    for (const each of seen.reverse()) {
      // What followed a step at random says nothing about good play before it.
      if (each instanceof Float64Array) worth.set(each);
      else judgement.learn(each, worth, rate, trust);
    }
  }
}

// `seen` has the positions to learn from, and before each step at random the worth of the best one.
function selfPlay(judgement, source, stepsByHabit) {
  const { game } = judgement;
  const habits = new Habits(game, source);
  const seen = [];

  function choose(state, options, isByHabit) {
    if (!isByHabit && source.random() > MADE_AT_RANDOM) return judgement.atAGlance(state, null);
    const worth = new Float64Array(judgement.sides + 1);
    const best = judgement.atAGlance(state, worth);
    const tried = isByHabit ? habits.step(state) : source.choice(options);
    if (tried !== best) seen.push(worth);
    return tried;
  }

  let state = game.start();
  let isStudied = true;
  let steps = 0;
  judgement.work += TO_START;
  for (; steps < LONGEST_GAME && !game.isOver(state); steps++) {
    if (isStudied || source.random() < STUDIED_BETWEEN_THROWS) seen.push(state);
    const options = game.asks[state[STOP]] === CHOICE ? game.options(state) : null;
    let step = options ? options[0] : game.throws(state).thrown(source);
    if (options?.length > 1) step = choose(state, options, steps < stepsByHabit);
    const after = judgement.after(state, step);
    if (!after) break;
    isStudied = options?.length > 1 || after[SEAT] !== state[SEAT];
    state = after;
  }
  return { seen, end: state, steps };
}
