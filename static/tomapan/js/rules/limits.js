// Raise it with any change that could make two phones read one log differently.
export const RULES_VERSION = 1;

export const CHOICES = {
  seconds: [60, 90, 120],
  rounds: [3, 5, 7, 10],
  pack: ["classic", "short", "long"],
};
export const DEFAULT_SETTINGS = { seconds: 90, rounds: 5, pack: "classic" };

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 6;
export const ANSWER_LENGTH = 60;

export const ROLL_MS = 3000;
export const NO_STOP_MS = 10_000;
export const AFTER_STOP_MS = 10_000;
export const SEAL_MS = 6000;
export const GRACE_MS = 10_000;
export const VOTE_MS = 30_000;
export const RESULTS_MS = 30_000;
export const AWAY_MS = 20_000;

export const POINTS = { alone: 20, different: 10, same: 5, unverified: 5 };
