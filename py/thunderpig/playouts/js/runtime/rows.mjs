// The twin of lang/runtime/rows.py. `empty` is the code of the word that an empty box holds.

import { fail, small } from "./basics.mjs";

export function rowsWith(empty) {
  const writtenIn = (box) => (box === empty ? 0 : box);
  const keysAt = (keys, values, wanted) => keys.filter((_, place) => values[place] === wanted);
  const keysOff = (keys, values, unwanted) => keys.filter((_, place) => values[place] !== unwanted);
  return {
    writtenIn,
    keysAt,
    placeOfKey: (key, keys) => (keys.includes(key) ? keys.indexOf(key) : fail()),
    totalWritten: (values, places) =>
      small(places.reduce((sum, n) => sum + writtenIn(values[n]), 0)),
    emptyBoxes: (keys, values) => keysAt(keys, values, empty),
    filledBoxes: (keys, values) => keysOff(keys, values, empty),
    stepsLeft: (values, ends) => values.map((value, place) => small(ends[place] - value)),
    keysOffZero: (keys, values) => keysOff(keys, values, 0),
    keysWithMost: (keys, values) => keysAt(keys, values, Math.max(...values)),
    keysWithLeast: (keys, values) => keysAt(keys, values, Math.min(...values)),
  };
}
