"""From the first guest to the first turn: people, rules, the deck and the teams."""
