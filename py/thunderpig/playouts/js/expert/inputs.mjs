// What the network is told about a state: the game's own variables, as the player to move sees them.

import { ASKED, FIRST_KEPT, ROLL, SCORES, SEAT, STOP } from "../game.mjs";
import { Amount, Face, List, Players, Row, Tokens } from "./senses.mjs";

const MOST_AT_ONCE = 400;
const SEATS_TOLD_APART = 4; // any later ones share the inputs of the last

// Most inputs are zero, so only the others are listed.
export class Inputs {
  places = new Int32Array(MOST_AT_ONCE);
  amounts = new Float64Array(MOST_AT_ONCE);
  count = 0;
  mover = 0;
  size = 0;
  #game;
  #readings; // for each stop

  constructor(game, examples) {
    const { stops, variables } = game.plan;
    this.#game = game;
    this.size = stops.length + game.players;
    const watched = ({ kind, isEach }) => ({
      sense: senseFor(kind, game),
      isEach,
      first: 0,
      size: 0,
    });
    const scores = watched({ kind: "number", isEach: true });
    const kept = variables.map(watched);
    const handfuls = { ...watched({ kind: "dice", isEach: false }), sense: new DiceThrown() };
    this.#readings = stops.map((stop, number) =>
      [
        { slot: SCORES, value: scores },
        ...(game.asks[number] === ROLL && !stop.isDraw ? [{ slot: ASKED, value: handfuls }] : []),
        ...stop.kept.map((each, place) => ({ slot: FIRST_KEPT + place, value: kept[each] })),
      ].filter(({ value }) => value.sense),
    );
    for (const state of examples) {
      for (const { slot, value } of this.#readings[state[STOP]]) {
        for (const each of value.isEach ? state[slot] : [state[slot]]) value.sense.study(each);
      }
    }
    for (const value of [scores, handfuls, ...kept].filter(({ sense }) => sense)) {
      [value.first, value.size] = [this.size, value.sense.size()];
      this.size += value.size * (value.isEach ? Math.min(game.players, SEATS_TOLD_APART) : 1);
    }
  }

  read(state) {
    const { players, plan } = this.#game;
    this.count = 0;
    this.mover = state[SEAT];
    this.add(state[STOP], 1);
    this.add(plan.stops.length + this.mover, 0.5);
    for (const { slot, value } of this.#readings[state[STOP]]) {
      const { sense, first, size } = value;
      if (!value.isEach) sense.feel(state[slot], first, this);
      for (let later = 0; value.isEach && later < players; later++) {
        const place = first + size * Math.min(later, SEATS_TOLD_APART - 1);
        sense.feel(state[slot][(this.mover + later) % players], place, this);
      }
    }
  }

  add(place, amount) {
    if (this.count === MOST_AT_ONCE) return;
    this.places[this.count] = place;
    this.amounts[this.count++] = amount;
  }

  fromMover(seat) {
    return (seat - this.mover + this.#game.players) % this.#game.players;
  }
}

const diceIn = (groups) => groups.reduce((dice, each, place) => dice + (place % 2 ? 0 : each), 0);

class DiceThrown extends Amount {
  study(groups) {
    super.study(diceIn(groups));
  }

  feel(groups, first, inputs) {
    super.feel(diceIn(groups), first, inputs);
  }
}

function senseFor(kind, { board, players }) {
  if (["number", "word", "face", "square"].includes(kind)) return new Face();
  if (["list", "squares"].includes(kind)) return new List();
  if (["player", "players"].includes(kind)) return new Players(players);
  if (kind === "row") return new Row();
  return kind === "counts" ? new Tokens(board, players) : null;
}
