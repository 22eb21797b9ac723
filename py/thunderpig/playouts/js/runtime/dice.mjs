// The twin of lang/runtime/dice.py.

import { fail, sorted } from "./basics.mjs";
import { DICE, SIDES } from "./limits.mjs";

const NO_DICE = [];

export const sided = (sides) => (sides >= 1 && sides <= SIDES ? sides : fail());

export function handful(...groups) {
  let dice = 0;
  for (let place = 0; place < groups.length; place += 2) {
    dice += groups[place] < 0 ? fail() : groups[place];
  }
  if (dice > DICE) fail();
  return dice ? groups : NO_DICE;
}

export function stillShowing(showing, gone) {
  const groups = showing.map(([kind, faces]) => [kind, faces.slice()]);
  for (const face of gone) {
    const [, faces] = groups.find((group) => group[1].includes(face)) ?? fail();
    faces.splice(faces.indexOf(face), 1);
  }
  return groups;
}

export function diceGone(before, after) {
  return handful(...before.flatMap(([kind, was], n) => [was.length - after[n][1].length, kind]));
}

export function showingAgain(showing, dice, thrown) {
  const groups = [];
  for (let place = 0, next = 0; place < dice.length; place += 2) {
    const faces = showing.length ? showing[place >> 1][1].slice() : [];
    for (let die = 0; die < dice[place]; die++) faces.push(thrown[next++]);
    groups.push([dice[place + 1], sorted(faces)]);
  }
  return groups;
}
