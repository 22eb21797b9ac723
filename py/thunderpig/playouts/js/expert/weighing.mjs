// Works out what each position in a search is worth, from those that it leads to.

const TO_WEIGH = 30; // work
// A step costs a trifle, so that of two ways to one end it takes the shorter.
const KEPT_AT_A_STEP = 1 - 1e-7;
const DEEPEST = 400;
const PASSES_ROUND_A_CIRCLE = 6;

export class Weighing {
  #judgement;
  #noWorth;
  #pass = 0;
  #hasCircles = false;

  constructor(judgement) {
    this.#judgement = judgement;
    this.#noWorth = Array.from({ length: judgement.sides + 1 }, () => Number.NaN);
  }

  from(root) {
    // Round a circle, a position is met with the worth that it had in the pass before.
    for (
      let passes = 0;
      passes === 0 || (this.#hasCircles && passes < PASSES_ROUND_A_CIRCLE);
      passes++
    ) {
      this.#pass += 2;
      this.#weigh(root, 0, 0);
    }
  }

  #weigh(position, depth, throws) {
    const judgement = this.#judgement;
    const { onward, chances } = position;
    const isUnderWay = position.weighedIn === this.#pass - 1;
    if (!onward || isUnderWay || depth > DEEPEST) {
      this.#hasCircles ||= isUnderWay;
      position.worth ??= judgement.worthOf(position.state, this.#noWorth.slice());
      return;
    }
    position.weighedIn = this.#pass - 1;
    position.throwsBefore = throws;
    const throwsAfter = chances ? throws + 1 : throws;
    for (let way = 0; way < onward.length; way++) {
      const next = onward[way];
      if (!next || next.weighedIn === this.#pass) continue;
      // A circle of choices alone leads nowhere.
      if (next.weighedIn === this.#pass - 1 && next.throwsBefore === throwsAfter)
        onward[way] = null;
      else this.#weigh(next, depth + 1, throwsAfter);
    }
    position.worth ??= this.#noWorth.slice();
    const { worth } = position;
    const best = chances ? null : onward[this.best(position)];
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
  best({ state, onward }) {
    const side = this.#judgement.sideToMove(state);
    let best = 0;
    for (let way = 1; way < onward.length; way++) {
      if (!onward[best] || onward[way]?.worth[side] > onward[best].worth[side]) best = way;
    }
    return best;
  }
}
