// The twin of lang/runtime/tokens.py. `counts` says how many there are of each token.

import { distinct, fail, pay, repeated } from "./basics.mjs";
import { NO_TOKEN, SUPPLY } from "./board.mjs";
import { TOKENS } from "./limits.mjs";

export function tokensOn(board, everySeat) {
  const { stride, finish, nowhere } = board;
  const rivals = everySeat.map((seat) => everySeat.filter((each) => each !== seat));
  const has = (counts, token) => token !== NO_TOKEN && counts[token] > 0;
  const placed = (token, square) =>
    token === NO_TOKEN ? token : token - (token % stride) + square;
  const startOf = (token) => board.startsOf(token)[0];
  const progressOf = (token) => (token < 0 ? 0 : board.progress[token]);

  function tokenCount(counts, seats, squares) {
    pay(seats.length * (1 + (squares.length >> 2)));
    let total = 0;
    for (let next = 0; next < seats.length; next++) {
      const first = seats[next] * stride;
      for (let place = 0; place < squares.length; place++) total += counts[first + squares[place]];
    }
    return total;
  }

  function found(counts, seats, squares) {
    const tokens = [];
    for (let next = 0; next < seats.length; next++) {
      for (let place = 0; place < squares.length; place++) {
        const token = seats[next] * stride + squares[place];
        for (let copy = 0; copy < counts[token]; copy++) tokens.push(token);
      }
    }
    pay(seats.length * (1 + (squares.length >> 2)) + tokens.length);
    return tokens;
  }

  function shifted(counts, token, square) {
    if (!has(counts, token) || token % stride === square) return counts;
    pay(0);
    const after = counts.slice();
    after[token]--;
    if (square !== nowhere) after[placed(token, square)]++;
    return after;
  }

  function allShifted(counts, tokens, squareFor) {
    pay(3 * tokens.length);
    return tokens.reduce((before, token) => shifted(before, token, squareFor(token)), counts);
  }

  function linedUp(bySeat) {
    const counts = repeated(0, board.span * bySeat.length);
    bySeat.forEach((byKind, seat) => {
      const total = byKind.reduce((a, b) => a + b, 0);
      if (total < 1 || total > TOKENS || Math.min(...byKind) < 0) fail();
      const used = new Map(); // kinds with the same start share it out
      byKind.forEach((count, kind) => {
        const first = seat * board.span + kind * stride;
        const starts = board.startsOf(first);
        const before = used.get(`${starts}`) ?? 0;
        for (let next = before; next < before + count; next++) {
          counts[first + starts[next % starts.length]]++;
        }
        used.set(`${starts}`, before + count);
      });
    });
    return counts;
  }

  // `option` is a square, a token or a hop.
  function pieceLabel(option, isToken, chooser) {
    const piece = typeof option === "number" ? option : option[isToken ? 0 : 1];
    if (!isToken) return board.squareLabels[board.squareOf(piece)];
    return board.tokenLabels[piece][board.seatOf(piece) === chooser ? 0 : 1];
  }

  return {
    tokenCount,
    found,
    placed,
    startOf,
    stuck: fail,
    rivalsOf: (seat) => rivals[seat],
    newToken: (seat) => seat * stride,
    inSupply: (counts, seat) => counts[seat * stride],
    firstToken: (tokens) => (tokens.length ? tokens[0] : NO_TOKEN),
    owner: (token) => (token === NO_TOKEN ? fail() : board.seatOf(token)),
    seatsOn: (counts, squares) => everySeat.filter((seat) => tokenCount(counts, [seat], squares)),
    linedUp,
    supplies: (each) => linedUp(repeated([each], everySeat.length)),
    onlyToken(counts, seat) {
      const token = counts.indexOf(1, seat * stride);
      return token < (seat + 1) * stride ? token : NO_TOKEN;
    },
    furthest(counts, seats, isFront) {
      pay(2 * seats.length * (stride + TOKENS));
      let best = NO_TOKEN;
      for (const seat of seats) {
        for (let token = seat * stride; token < seat * stride + finish; token++) {
          if (!counts[token]) continue;
          const gain = (progressOf(token) - progressOf(best)) * (isFront ? 1 : -1);
          if (best === NO_TOKEN || gain > 0) best = token;
        }
      }
      return best;
    },
    progress(tokens) {
      pay(tokens.length);
      return tokens.reduce((sum, token) => sum + progressOf(token), 0);
    },
    inPlay(tokens) {
      pay(tokens.length);
      return distinct(tokens).filter((token) => board.squareOf(token) < finish);
    },
    hops(counts, tokens, distances, way) {
      pay(5 * tokens.length * distances.length * way.length);
      const hops = [];
      for (const token of tokens) {
        if (!has(counts, token)) continue;
        for (const hop of board.hops(token, distances, way)) {
          if (hop[1] !== token % stride) hops.push(hop);
        }
      }
      return hops;
    },
    hopBy: (counts, token, distance, way) =>
      has(counts, token) ? board.hops(token, [distance], way) : [],
    hopTo: (counts, token, square) =>
      has(counts, token) && square !== nowhere ? [board.hopTo(token, square)] : [],
    moved(counts, [token, square, end]) {
      return shifted(shifted(counts, token, square), placed(token, square), end);
    },
    sent(counts, tokens, square, isCapture) {
      if (tokens.length && square === nowhere && !isCapture) fail();
      return allShifted(counts, tokens, () => square);
    },
    sentBack: (counts, tokens) => allShifted(counts, tokens, startOf),
    put(counts, seat, each, squares) {
      const token = seat * stride + SUPPLY;
      if (counts[token] < each * squares.length) fail();
      pay(squares.length * (1 + 3 * Math.max(0, each)));
      const ends = squares.flatMap((square) => repeated(square, square === nowhere ? 0 : each));
      return ends.reduce((before, square) => shifted(before, token, square), counts);
    },
    pieceLabels(pieces, isToken, chooser) {
      pay(pieces.length);
      const labels = [];
      for (const piece of pieces) {
        // A strategy may ask for a token that is not there.
        if (piece !== NO_TOKEN) labels.push(pieceLabel(piece, isToken, chooser));
      }
      return labels;
    },
    piecePicked(label, options, isToken, chooser) {
      return options.find((option) => pieceLabel(option, isToken, chooser) === label);
    },
  };
}
