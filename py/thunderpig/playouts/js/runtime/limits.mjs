// These are Python's, from lang/limits.py and lang/runtime/meter.py. A test holds them equal.

export const ALLOWANCE = 500_000_000;
export const DICE = 30;
export const LIST_ITEMS = 1000;
export const OPTIONS = 1000;
export const SELECTIONS_TRIED = 20_000;
export const SIDES = 1000;
export const STEPS_BETWEEN_PROMPTS = 100_000;
export const TOKENS = 200;
