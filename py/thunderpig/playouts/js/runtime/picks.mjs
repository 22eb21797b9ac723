// The twin of lang/runtime/picks.py. Endings are the faces, how many of each, and the ways that fit.
// A way is how many it takes of each face, read as the digits of one number.

import { distinct, fail, NONE, pay } from "./basics.mjs";
import { OPTIONS, SELECTIONS_TRIED } from "./limits.mjs";
import { matches } from "./lists.mjs";

const MOST_WAYS_KEPT = 50_000;
const waysKept = new Map();
let numberKept = 0;

export const fewEnough = (options) => (options.length > OPTIONS ? fail() : options);

export function waysToPick(items) {
  const counts = matches(items);
  const number = counts.reduce((ways, count) => ways * (count + 1), 1);
  if (number > SELECTIONS_TRIED) fail();
  pay(number * (1 + (items.length >> 3)));
  const name = items.join();
  if (!waysKept.has(name)) {
    if (numberKept > MOST_WAYS_KEPT) {
      waysKept.clear();
      numberKept = 0;
    }
    numberKept += number;
    waysKept.set(name, everyWay(items, counts));
  }
  return waysKept.get(name);
}

function everyWay(items, counts) {
  let ways = [[]];
  for (let kind = 0, first = 0; kind < counts.length; first += counts[kind++]) {
    const longer = [];
    for (let way of ways) {
      longer.push(way);
      for (let taken = 0; taken < counts[kind]; taken++) {
        way = way.slice();
        way.push(items[first]);
        longer.push(way);
      }
    }
    ways = longer;
  }
  return ways;
}

export function endings(items, fits) {
  const ways = [];
  for (let way = 0; way < fits.length; way++) if (fits[way]) ways.push(way);
  return [distinct(items), matches(items), ways];
}

// How far apart two ways are, if they differ by one of this face.
function stepOf(counts, kind) {
  let step = 1;
  for (let later = kind + 1; later < counts.length; later++) step *= counts[later] + 1;
  return step;
}

const takes = (way, step, count) => way % (step * (count + 1)) >= step;

export function nextPicks([faces, counts, ways]) {
  const picks = faces.filter((_, kind) => {
    const step = stepOf(counts, kind);
    return ways.some((way) => takes(way, step, counts[kind]));
  });
  if (ways[0] === 0) picks.push(NONE);
  return picks;
}

export function afterPick([faces, counts, ways], face) {
  const kind = faces.indexOf(face);
  const step = stepOf(counts, kind);
  const left = [];
  for (const way of ways) if (takes(way, step, counts[kind])) left.push(way - step);
  return [faces, counts, left];
}

export function freePicks(left, picked, fewest, most) {
  if (picked + left.length < fewest || most < fewest) return [];
  const picks = picked < most ? distinct(left) : [];
  if (picked >= fewest) picks.push(NONE);
  return picks;
}
