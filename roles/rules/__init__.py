"""The rules of Topos mode, as pure functions: state and randomness in; a decision out."""
