// Plays the steps that it is sent, and says what it saw after each. See side_by_side.py.

import process from "node:process";
import { createInterface } from "node:readline";
import { CHOICE, Game, STOP } from "../../py/thunderpig/playouts/js/game.mjs";
import { HANDED_BACK, meter } from "../../py/thunderpig/playouts/js/runtime/basics.mjs";

function orHandedBack(work) {
  try {
    return work();
  } catch (error) {
    if (error !== HANDED_BACK) throw error;
    return "handed back";
  }
}

function seen(game, state) {
  const { left } = meter;
  const isChoice = game.asks[state[STOP]] === CHOICE;
  return {
    left,
    state: state.slice(0, game.sizes[state[STOP]]),
    options: isChoice ? game.options(state) : [],
    picks: isChoice ? game.strategies.map((_, n) => orHandedBack(() => game.follow(n, state))) : [],
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { plan, steps } = JSON.parse(line);
  const [game, trace] = [new Game(plan), []];
  orHandedBack(() => {
    const state = game.start();
    trace.push(seen(game, state));
    for (const step of steps) {
      game.apply(state, step);
      trace.push(seen(game, state));
    }
  });
  console.log(JSON.stringify(trace));
}
