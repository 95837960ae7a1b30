"""The rules, as pure functions: state, time and randomness in; a decision out."""
