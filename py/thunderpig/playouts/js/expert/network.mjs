// A network with one hidden layer. It gives each side's chance, counting from the side to move,
// and last the chance that nobody wins. Each side's lead also goes straight to its own output.

const HIDDEN = 24;

export class Network {
  #outputs;
  #firstOut; // where the hidden layer's weights start, after those of the inputs
  #firstBias;
  #hidden = new Float64Array(HIDDEN);
  #blame = new Float64Array(HIDDEN);

  constructor(inputs, sides, source) {
    this.#outputs = sides + 1;
    this.#firstOut = inputs * HIDDEN;
    this.#firstBias = this.#firstOut + this.#outputs * HIDDEN;
    // The very last is how much a lead counts.
    this.weights = new Float64Array(this.#firstBias + this.#outputs + 1);
    for (let place = 0; place < this.#firstBias; place++) {
      this.weights[place] = (source.random() - 0.5) * (place < this.#firstOut ? 0.5 : 1);
    }
    this.weights[this.weights.length - 1] = 1;
    this.chances = new Float64Array(this.#outputs);
  }

  // Fills `chances`.
  guess({ places, amounts, count }, leads) {
    const { weights, chances } = this;
    const hidden = this.#hidden;
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      // Four sums at a time stay in the processor's registers, which halves the time.
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let input = 0; input < count; input++) {
        const first = places[input] * HIDDEN + unit;
        const amount = amounts[input];
        a += amount * weights[first];
        b += amount * weights[first + 1];
        c += amount * weights[first + 2];
        d += amount * weights[first + 3];
      }
      hidden[unit] = a;
      hidden[unit + 1] = b;
      hidden[unit + 2] = c;
      hidden[unit + 3] = d;
    }
    for (let unit = 0; unit < HIDDEN; unit++) hidden[unit] /= 1 + Math.abs(hidden[unit]);
    let total = 0;
    for (let out = 0; out < chances.length; out++) {
      let sum = weights[this.#firstBias + out] + weights[weights.length - 1] * leads[out];
      const first = this.#firstOut + out * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) sum += hidden[unit] * weights[first + unit];
      chances[out] = Math.exp(Math.max(-60, Math.min(60, sum)));
      total += chances[out];
    }
    for (let out = 0; out < chances.length; out++) chances[out] /= total;
  }

  // Moves the last guess a little towards `wanted`.
  correct({ places, amounts, count }, leads, wanted, rate) {
    const { weights, chances } = this;
    const hidden = this.#hidden;
    const blame = this.#blame.fill(0);
    for (let out = 0; out < chances.length; out++) {
      const error = rate * (wanted[out] - chances[out]);
      const first = this.#firstOut + out * HIDDEN;
      for (let unit = 0; unit < HIDDEN; unit++) {
        blame[unit] += error * weights[first + unit];
        weights[first + unit] += 0.5 * error * hidden[unit];
      }
      weights[this.#firstBias + out] += 0.5 * error;
      weights[weights.length - 1] += 0.1 * error * leads[out];
    }
    for (let unit = 0; unit < HIDDEN; unit++) blame[unit] *= (1 - Math.abs(hidden[unit])) ** 2;
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      const a = blame[unit];
      const b = blame[unit + 1];
      const c = blame[unit + 2];
      const d = blame[unit + 3];
      for (let input = 0; input < count; input++) {
        const first = places[input] * HIDDEN + unit;
        const amount = amounts[input];
        weights[first] += amount * a;
        weights[first + 1] += amount * b;
        weights[first + 2] += amount * c;
        weights[first + 3] += amount * d;
      }
    }
  }

  get asText() {
    const bytes = new Uint8Array(Float32Array.from(this.weights).buffer);
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }

  set asText(text) {
    const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    this.weights.set(new Float32Array(bytes.buffer));
  }
}
