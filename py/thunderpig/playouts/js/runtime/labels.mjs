// A choice is played by the code of its label, as a record has it by the label itself.

import { collect, NONE, pay, WORD } from "./basics.mjs";

export function labelsOf({ words, done, seats }) {
  function labelOf(face) {
    if (face < NONE) return face;
    return face === NONE ? done : words[face - WORD];
  }

  return {
    labelOf,
    labels(items) {
      pay(items.length);
      return collect(items, labelOf);
    },
    seatLabel: (seat) => seats[seat] ?? NONE,
    seatPicked: (label) => seats.indexOf(label),
    optionPicked(label, options) {
      let place = options.length - 1;
      while (labelOf(options[place]) !== label) place--;
      return options[place];
    },
    // Its place in `offered`, or -1.
    firstOffered(wanted, offered) {
      for (let next = 0; next < wanted.length; next++) {
        const label = labelOf(wanted[next]);
        for (let place = 0; place < offered.length; place++) {
          if (offered[place] === label) return place;
        }
      }
      return -1;
    },
  };
}
