// The twin of lang/runtime/teams.py.

import { has } from "./basics.mjs";

export function onTeams(seats, of, teams, isOn) {
  const wanted = of.map((seat) => teams[seat]);
  return seats.filter((seat) => has(wanted, teams[seat]) === isOn);
}

export function onePerTeam(seats, teams) {
  const isFirst = (seat, place) => seats.findIndex((each) => teams[each] === teams[seat]) === place;
  return seats.filter(isFirst);
}

export function withTeam(values, seat, teams, value) {
  const after = values.slice();
  for (let each = 0; each < teams.length; each++)
    if (teams[each] === teams[seat]) after[each] = value;
  return after;
}
