// The twin of lang/board.py: where a move leads. A hop is [token, square, end, distance, direction].

import { distinct, fail, sorted } from "./basics.mjs";

export const SUPPLY = 0;
export const NO_TOKEN = -1;
export const OUT_OF_REACH = -1;
const STRAIGHT_THERE = [];

export class Board {
  // lang/translation.py says what `plan` holds.
  constructor(plan) {
    Object.assign(this, plan);
    this.finish = this.stride - 2;
    this.nowhere = this.stride - 1;
  }

  squareOf(token) {
    return token < 0 ? this.nowhere : token % this.stride;
  }

  seatOf(token) {
    return token < 0 ? 0 : (token / this.span) | 0;
  }

  startsOf(token) {
    return this.starts.at(Math.floor(token / this.stride));
  }

  isOn(square) {
    return square > SUPPLY && square < this.finish;
  }

  at(across, down) {
    return this.rows[down]?.[across] ?? 0;
  }

  origin(token) {
    return token < 0 ? this.nowhere : this.origins[token];
  }

  hopTo(token, square, distance = 0, direction = STRAIGHT_THERE) {
    const end = square === this.squareOf(token) ? square : this.ends[square];
    return [token, square, end, distance, direction];
  }

  // One for each square in reach, in the order of the squares.
  hops(token, distances, way) {
    const hops = [];
    for (let next = 0; next < distances.length; next++) {
      for (let turn = 0; turn < way.length; turn++) {
        const square = this.#reached(token, distances[next], way[turn]);
        let place = 0;
        while (place < hops.length && hops[place][1] < square) place++;
        if (square === OUT_OF_REACH || (place < hops.length && hops[place][1] === square)) continue;
        const hop = this.hopTo(token, square, distances[next], way[turn]);
        if (place === hops.length) hops.push(hop);
        else hops.splice(place, 0, hop);
      }
    }
    return hops;
  }

  path([token, square, , distance, direction]) {
    const passed = [];
    if (!direction.length || this.#enters(token)) return passed;
    for (let step = 1; step < Math.min(Math.abs(distance), 2 * this.stride); step++) {
      const each = this.#reached(token, Math.sign(distance) * step, direction);
      if (this.isOn(each) && each !== square) passed.push(each);
    }
    return sorted(distinct(passed));
  }

  #enters(token) {
    return this.entryThrows.length > 0 && this.squareOf(token) === SUPPLY;
  }

  #reached(token, distance, direction) {
    const origin = this.origin(token);
    const enters = this.#enters(token);
    if (enters && !this.entryThrows.includes(distance)) return OUT_OF_REACH;
    const steps = enters ? Number(origin === SUPPLY) : distance;
    const square = this.beyond(this.seatOf(token), origin, steps, direction);
    const staysOn = square === SUPPLY && this.hasKinds && this.startsOf(token)[0] !== SUPPLY;
    return staysOn ? (this.routes[this.seatOf(token)].squares[0] ?? fail()) : square;
  }

  beyond(seat, square, distance, direction) {
    if (square >= this.finish) return OUT_OF_REACH;
    if (!distance) return square;
    if (direction.length === 1) return this.#along(seat, square, distance * direction[0]);
    if (square === SUPPLY) return OUT_OF_REACH;
    const across = distance > 0 ? direction[0] : 0 - direction[0];
    const down = distance > 0 ? direction[1] : 0 - direction[1];
    const ahead = this.#room(square, across, down);
    let steps = Math.abs(distance);
    if (steps > ahead) {
      const behind = this.#room(square, 0 - across, 0 - down);
      const place = this.#within(behind + ahead, behind + steps, 0);
      if (place === OUT_OF_REACH) return place;
      steps = place - behind;
    }
    const [x, y] = this.places[square];
    return this.at(x + across * steps, y + down * steps);
  }

  #along(seat, square, distance) {
    const { squares, isLoop, line, places } = this.routes[seat];
    if (places[square] < 0 || !squares.length) return OUT_OF_REACH;
    if (square === SUPPLY && distance < 0) return OUT_OF_REACH;
    const place = places[square] + distance;
    if (isLoop) return squares[(((place - 1) % squares.length) + squares.length) % squares.length];
    const within = this.#within(line.length - 1, Math.max(this.hasStarts ? 1 : 0, place), 1);
    return within === OUT_OF_REACH ? within : line[within];
  }

  // The place that a move to `place` ends at, by the rule for the end of the board.
  #within(last, place, first) {
    if (place <= last) return place;
    if (this.atTheEnd === "refuse") return OUT_OF_REACH;
    return this.atTheEnd === "stop" ? last : Math.max(first, 2 * last - place);
  }

  // How many squares there are that way, before the edge or a gap.
  #room(square, across, down) {
    const [x, y] = this.places[square];
    let steps = 0;
    while (this.at(x + across * (steps + 1), y + down * (steps + 1))) steps++;
    return steps;
  }
}
