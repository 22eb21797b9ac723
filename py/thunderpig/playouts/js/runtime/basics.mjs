// Numbers, limits and mistakes. lang/backends/codes.py says how values are written.
//
// Nothing here knows what a mistake is called. Wherever Python's runtime might refuse, the game is
// handed back, and Python plays it and decides.

import { STEPS_BETWEEN_PROMPTS } from "./limits.mjs";

export const WORD = 2 ** 29;
export const NONE = WORD - 1;
export const HANDED_BACK = new Error("Python must play this game.");

export function fail() {
  throw HANDED_BACK;
}

export const meter = { left: 0 };

export function spend(units) {
  meter.left -= units;
  if (meter.left < 0) fail();
}

// Before going on without a prompt, once more.
export function resume(owed, times) {
  if (times >= STEPS_BETWEEN_PROMPTS) fail();
  spend(owed);
}

// One flat price, which is never less than Python's for a look through that many items.
export const pay = (items) => spend(6000 + 300 * items);

export function paidForEach(items, units) {
  spend(units * items.length);
  return items;
}

export const small = (number) => (number < NONE && number > -NONE ? number | 0 : fail());
export const divide = (number, by) => Math.floor(number / by) | 0;
export const remainder = (number, by) => (((number % by) + by) % by) | 0;
export const between = (low, number, high) => low <= number && number <= high;

export const divisor = (number) => number || fail();
export const notAWord = (face) => (face < WORD ? face : fail());
export const somebody = (seat) => (seat === NONE ? fail() : seat);
export const somethingToChoose = (options) => (options.length ? options : fail());

// Unlike `map`, it gives an array that the engine knows to have no holes.
export function collect(items, valueFor) {
  const values = [];
  for (let place = 0; place < items.length; place++) values.push(valueFor(items[place]));
  return values;
}

// Quicker than `includes`, for a few.
export function has(items, wanted) {
  for (let place = 0; place < items.length; place++) if (items[place] === wanted) return true;
  return false;
}

export function replaced(values, place, value) {
  const after = values.slice();
  after[place] = value;
  return after;
}

export function repeated(value, times) {
  const values = [];
  while (values.length < times) values.push(value);
  return values;
}

// In place. A handful of dice is sorted far sooner this way than by `sort`.
export function sorted(items) {
  if (items.length > 60) return items.sort((a, b) => a - b);
  for (let next = 1; next < items.length; next++) {
    const item = items[next];
    let place = next;
    for (; place > 0 && items[place - 1] > item; place--) items[place] = items[place - 1];
    items[place] = item;
  }
  return items;
}

export function distinct(items) {
  if (items.length > 20) return [...new Set(items)];
  const kinds = [];
  for (const item of items) if (!has(kinds, item)) kinds.push(item);
  return kinds;
}
