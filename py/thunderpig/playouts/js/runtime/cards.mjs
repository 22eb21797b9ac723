// The twin of lang/runtime/cards.py.

export const lookedUp = (card, cards, answers) => answers[cards.indexOf(card)] ?? card;
