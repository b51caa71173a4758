### The game in plain lines. Words in `backticks` are typed as they stand, in every language.

