// The twin of lang/runtime/lists.py. A list is an array in order, and is never changed.

import { distinct, fail, has, notAWord, NONE, pay, small, sorted, WORD } from "./basics.mjs";
import { LIST_ITEMS } from "./limits.mjs";

export function merged(first, second, ...others) {
  const items = first.slice();
  if (second) for (let place = 0; place < second.length; place++) items.push(second[place]);
  for (const list of others) items.push(...list);
  pay(items.length);
  return items.length > LIST_ITEMS ? fail() : sorted(items);
}

export const pooled = (lists) => merged([], ...paid(lists));

export function span(low, high) {
  if (high - low >= LIST_ITEMS) fail();
  const items = [];
  for (let number = low; number <= high; number++) items.push(number);
  return paid(items);
}

function paid(items) {
  pay(items.length);
  return items;
}

const numbers = (items) => paid(items).filter((item) => item < WORD);

export const boundedItems = paid;
export const numbersInOrder = (items) => sorted(items.slice());
export const afterTheFirst = (items) => paid(items).slice(1);
export const contains = (items, face) => has(paid(items), face);
export const different = (items) => distinct(paid(items));
export const itemAt = (place, items) => items[place - 1] ?? fail();
export const numbersIn = (items) => paid(items).filter((item) => notAWord(item) < WORD);
export const facesAmong = (options) => sorted(paid(options).filter((each) => each !== NONE));

export function sameItems(items, others) {
  return paid(items).length === others.length && items.every((item, n) => item === others[n]);
}

export function total(items) {
  pay(items.length);
  let sum = 0;
  for (let place = 0; place < items.length; place++) if (items[place] < WORD) sum += items[place];
  return small(sum);
}

export const addUp = total;
export const single = (items) => (items.length === 1 ? items[0] : total(items));

export function product(items) {
  const all = numbers(items);
  return all.includes(0) ? 0 : all.reduce((a, b) => small(a * b), 1);
}

export function count(items, face) {
  pay(items.length);
  let found = 0;
  for (let place = 0; place < items.length; place++) if (items[place] === face) found++;
  return found;
}

export function highest(items) {
  pay(items.length);
  for (let place = items.length - 1; place >= 0; place--) {
    if (items[place] < WORD) return items[place];
  }
  return 0;
}

export const lowest = (items) => (items.length && items[0] < WORD ? items[0] : 0);

export function extremes(items, howMany, isFromTheTop) {
  const all = numbers(items);
  const taken = Math.min(all.length, Math.max(0, howMany));
  return isFromTheTop ? all.slice(all.length - taken) : all.slice(0, taken);
}

// How many there are of each different item, in their order.
export function matches(items) {
  pay(items.length);
  const counts = [];
  for (let place = 0; place < items.length; place++) {
    if (place && items[place] === items[place - 1]) counts[counts.length - 1]++;
    else counts.push(1);
  }
  return counts;
}

export const biggestMatch = (items) => matches(items).reduce((a, b) => Math.max(a, b), 0);
export const pairs = (items) => matches(items).reduce((sum, each) => sum + (each >> 1), 0);

export function isFullHouse(items) {
  return biggestMatch(items) >= 3 && matches(items).filter((each) => each >= 2).length >= 2;
}

export function commonest(items) {
  const counts = matches(items);
  return distinct(items)[counts.lastIndexOf(Math.max(...counts))] ?? 0;
}

export function longestRun(items) {
  pay(items.length);
  let longest = 0;
  for (let place = 0, run = 0; place < items.length && items[place] < WORD; place++) {
    const gap = place ? items[place] - items[place - 1] : 2;
    run = gap > 1 ? 1 : run + gap;
    longest = Math.max(longest, run);
  }
  return longest;
}

export const among = (items, values) => paid(items).filter(isIn(values, true));
export const without = (items, values) => paid(items).filter(isIn(values, false));
export const allIn = (items, others) => paid(items).every(isIn(others, true)) && items.length > 0;
export const hasAll = (items, wanted) => removed(wanted, items).length === 0;

function isIn(values, wanted) {
  pay(values.length);
  return (item) => has(values, item) === wanted;
}

export function removed(items, gone) {
  pay(items.length + gone.length + ((items.length * gone.length) >> 3));
  const left = items.slice();
  for (let next = 0; next < gone.length; next++) takeOut(left, gone[next]);
  return left;
}

export function taken(items, ...wanted) {
  const left = items.slice();
  const found = [];
  for (const some of wanted) {
    pay(some.length * (1 + (items.length >> 3)));
    for (const item of some) if (takeOut(left, item)) found.push(item);
  }
  return found;
}

function takeOut(items, item) {
  const found = items.indexOf(item);
  if (found < 0) return false;
  for (let place = found + 1; place < items.length; place++) items[place - 1] = items[place];
  items.pop();
  return true;
}
