// The twin of lang/runtime/seats.py.

export function seatsFrom(seat, out) {
  const seats = [];
  for (let each = seat; each < out.length; each++) if (!out[each]) seats.push(each);
  for (let each = 0; each < seat; each++) if (!out[each]) seats.push(each);
  return seats;
}

export const otherSeats = (seat, out) => seatsFrom(seat, out).filter((each) => each !== seat);

export function neighbour(seat, out, way) {
  const step = way > 0 ? 1 : out.length - 1;
  let each = (seat + step) % out.length;
  while (each !== seat && out[each]) each = (each + step) % out.length;
  return each;
}

export function bestSeats(values, out, isLowest) {
  const isAnyoneIn = out.includes(0);
  let best = [];
  for (let seat = 0; seat < out.length; seat++) {
    if (out[seat] && isAnyoneIn) continue;
    const lead = best.length ? values[seat] - values[best[0]] : 0;
    if (lead === 0) best.push(seat);
    else if (lead < 0 === Boolean(isLowest)) best = [seat];
  }
  return best;
}
