// The twin of lang/runtime/squares.py.

import { collect, distinct, fail, pay, sorted } from "./basics.mjs";
import { OUT_OF_REACH } from "./board.mjs";

const inOrder = (squares) => sorted(distinct(squares));

export function geometryOf(board) {
  const alone = board.ends.map((_, square) => (board.isOn(square) ? [square] : []));
  const rowOf = (square) => (board.isOn(square) ? board.rows.length - board.places[square][1] : 0);
  const columnOf = (square) => (board.isOn(square) ? board.places[square][0] + 1 : 0);

  function away(seat, square, distance, way) {
    pay(4 * way.length);
    const found = collect(way, (direction) => board.beyond(seat, square, distance, direction));
    return inOrder(found.filter((each) => each !== OUT_OF_REACH));
  }

  return {
    rowOf,
    columnOf,
    away,
    awayFromToken: (token, distance, way) =>
      away(board.seatOf(token), board.squareOf(token), distance, way),
    holding: (square) => alone[square],
    origin: (token) => board.origin(token),
    routeOf: (seat) => board.routes[seat].squares,
    squareUnder: (token) => board.squareOf(token),
    squareNumbered: (number) => (number >= 0 && number < board.finish ? number : fail()),
    oneSquare: (squares) => (squares.length > 1 ? fail() : (squares[0] ?? board.nowhere)),
    squaresUnder(tokens) {
      pay(tokens.length);
      return inOrder(collect(tokens, (token) => board.squareOf(token)));
    },
    squareNames(squares) {
      pay(squares.length);
      return collect(squares, (square) => board.names[square]);
    },
    areaOf(name, seats) {
      const bySeat = board.areas[name];
      if (seats.length === 1) return bySeat[seats[0]];
      return inOrder([bySeat.at(-1), ...collect(seats, (seat) => bySeat[seat])].flat());
    },
    path(hop) {
      pay(3 * Math.min(Math.abs(hop[3]), 2 * board.stride));
      return board.path(hop);
    },
    nextTo(squares) {
      pay(squares.length);
      return inOrder(squares.flatMap((square) => board.beside[square]));
    },
    stepsBetween(start, end) {
      if (board.isTrack) return Math.abs(start - end);
      return Math.abs(columnOf(start) - columnOf(end)) + Math.abs(rowOf(start) - rowOf(end));
    },
  };
}
