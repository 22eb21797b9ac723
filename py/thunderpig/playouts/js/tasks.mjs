// What a worker can be asked. playouts/fast_game.py does the asking.
//
// A message is a task, a game's plan and what the expert has learnt, with tabs between. Nothing that
// is kept between messages changes an answer, so any worker can take any task.

import { Judgement } from "./expert/judgement.mjs";
import { learn } from "./expert/learning.mjs";
import { areEqual } from "./expert/positions.mjs";
import { expert, Search } from "./expert/search.mjs";
import { ASKED, CHOICE, Game, STOP } from "./game.mjs";
import { playOut, Sums } from "./playing.mjs";
import { Random } from "./random.mjs";
import { HANDED_BACK } from "./runtime/basics.mjs";

const GAMES_KEPT = 8;
const AT_RANDOM = -1;
const known = new Map();

export function answer(message) {
  const [asked, plan, learnt] = message.split("\t");
  const task = JSON.parse(asked);
  const player = known.get(plan) ?? new Player(new Game(JSON.parse(plan)));
  known.delete(plan);
  known.set(plan, player);
  if (known.size > GAMES_KEPT) known.delete(known.keys().next().value);
  try {
    return JSON.stringify({ result: player[task.do](task, learnt) });
  } catch (error) {
    if (error !== HANDED_BACK) throw error;
    return "{}";
  }
}

// The book has pairs of a state and what to pick there.
function withBook(book, bot) {
  if (!book.length) return bot;
  return (state) => book.find(([at]) => areEqual(at, state, at.length))?.[1] ?? bot(state);
}

class Player {
  #game;
  #judgement;
  #atFirst;
  #learnt;

  constructor(game) {
    this.#game = game;
  }

  #judging(learnt) {
    this.#judgement ??= new Judgement(this.#game);
    const { network } = this.#judgement;
    this.#atFirst ??= network.asText;
    if (learnt !== this.#learnt) network.asText = learnt || this.#atFirst;
    this.#learnt = learnt;
    this.#judgement.work = 0;
    return this.#judgement;
  }

  // A bot is AT_RANDOM, the number of a strategy, or an expert's `work` for each choice.
  #bots(bots, learnt) {
    const game = this.#game;
    return bots.map((bot) => {
      if (bot === AT_RANDOM) return (state, source) => source.choice(game.options(state));
      if (typeof bot === "number") return (state) => game.follow(bot, state);
      return withBook(bot.book, expert(this.#judging(learnt), bot.work));
    });
  }

  learn({ lesson, lessons, work }, learnt) {
    const judgement = this.#judging(learnt);
    this.#learnt = undefined;
    learn(
      judgement,
      new Random([lesson]),
      work / lessons,
      lesson / lessons,
      (lesson + 1) / lessons,
    );
    return judgement.network.asText;
  }

  // The sums of each batch of games, which has a seed of its own. Null for one that is handed back.
  batches({ bots, batches, mostSteps }, learnt) {
    const game = this.#game;
    const isPlain = bots.every((bot) => typeof bot === "number");
    const start = game.start();
    return batches.map(({ seed, games }) => {
      const [source, sums, players] = [
        new Random(seed),
        new Sums(game.players),
        this.#bots(bots, learnt),
      ];
      try {
        for (let done = 0; done < games; done++) {
          const state = start.slice();
          const throws =
            isPlain && game.wholeGame
              ? game.wholeGame(game, bots, source, mostSteps, state)
              : playOut(game, state, players, source, mostSteps, null);
          sums.add(game, state, throws);
        }
      } catch (error) {
        if (error !== HANDED_BACK) throw error;
        return null;
      }
      return { ...sums.toJSON(), thought: isPlain ? 0 : this.#judgement.work };
    });
  }

  // The steps of one game for each seed. One that is handed back stops at the step that did it.
  steps({ bots, seeds, mostSteps }, learnt) {
    return seeds.map((seed) => {
      const steps = [];
      try {
        const state = this.#game.start();
        playOut(this.#game, state, this.#bots(bots, learnt), new Random(seed), mostSteps, steps);
      } catch (error) {
        if (error !== HANDED_BACK) throw error;
      }
      return steps;
    });
  }

  // For each state and each seed, who won after play from there. Null if it did not end.
  winners({ bots, states, seeds, mostSteps }, learnt) {
    const game = this.#game;
    return states.map((values) => {
      const players = this.#bots(bots, learnt);
      return seeds.map((seed) => {
        const state = game.stateOf(values);
        playOut(game, state, players, new Random(seed), mostSteps, null);
        return game.isOver(state) ? state[ASKED] : null;
      });
    });
  }

  // For each state, what it is worth to each seat, and at a choice what each option is.
  weigh({ states, work, isThorough }, learnt) {
    const [game, judgement] = [this.#game, this.#judging(learnt)];
    const bySeat = (position) => position && judgement.bySeat(position.worth);
    return states.map((values) => {
      const search = new Search(judgement, game.stateOf(values));
      const { root } = search;
      const isChoice = game.asks[root.state[STOP]] === CHOICE;
      search.run(work, isThorough);
      return {
        worth: bySeat(root),
        isScore: judgement.seeksScore,
        after: isChoice ? root.onward.map(bySeat) : [],
        best: isChoice ? search.bestOption(root.state) : null,
      };
    });
  }
}
