import assert from "node:assert/strict";
import { test } from "node:test";

import { exampleRound } from "../../../static/tomapan/js/rules/example.js";
import { standings } from "../../../static/tomapan/js/rules/scoring.js";
import { ANA, BOGDAN, CORINA, started } from "./script.js";
import { VERSION, dictionary, shelf } from "./shelf.js";

const totals = (game) => standings(game).map(({ points }) => points);
const fullSheet = ({ categories }) =>
  Object.fromEntries(categories.map((each) => [each, dictionary(each, "A").ranked[0].name]));

for (const [letter, category, words, points] of [
  ["A", "tara", ["Albania", " albania", "Argentina"], [5, 5, 10]],
  ["A", "tara", ["Albania", "", "Belgia"], [20, 0, 0]],
  ["A", "tara", ["Albania", "ALBANIA", ""], [5, 5, 0]],
  ["L", "oras", ["Liov", "Lviv", "Lvov"], [5, 5, 5]],
  ["L", "animal", ["lup", "lupii", "leu"], [5, 5, 10]],
  ["M", "apa", ["Mureş", "muresul", "Milcov"], [5, 5, 10]],
  ["C", "oras", ["Orașul Cluj", "Cluj-Napoca", "Craiova"], [5, 5, 10]],
]) {
  test(`${words} score ${points}`, () => {
    const play = started({ letter }).handIn(...words.map((word) => ({ [category]: word })));
    assert.deepEqual(play.column(category), points);
  });
}

test("a round is worth at most 140, and 35 each when all write the same", () => {
  const sheet = fullSheet(started().game);
  assert.deepEqual(totals(started().handIn(sheet).game), [140, 0, 0]);
  assert.deepEqual(totals(started().handIn(sheet, sheet, sheet).game), [35, 35, 35]);
});

test("equal points share a place", () => {
  const { game } = started().handIn({}, { tara: "Albania" }, { tara: "Austria" });
  assert.deepEqual(
    standings(game).map(({ seat, place }) => `${seat}:${place}`),
    ["2:1", "3:1", "1:3"],
  );
});

for (const [votes, points] of [
  [[], 10],
  [[true, false], 10],
  [[true, true], 10],
  [[false], 0],
  [[false, false], 0],
]) {
  test(`an unknown word with votes [${votes}] gets ${points}`, () => {
    const play = started().handIn({ tara: "Axxqz" }, { tara: "Albania" });
    votes.forEach((valid, index) => play.move(BOGDAN + index, "vote", { doubt: 0, valid }));
    if (votes.length < 2) {
      assert.equal(play.wait(29.999).phase, "voting");
      play.wait(0.001);
    }
    assert.equal(play.phase, "results");
    assert.deepEqual(play.column("tara"), [points, 20 - points, 0]);
  });
}

test("nobody votes on a word that they wrote, however they spelt it", () => {
  const play = started().handIn({ tara: "Axxqz" }, { tara: "ăxx-qz" });
  for (const seat of [ANA, BOGDAN]) play.move(seat, "vote", { doubt: 0, valid: true });
  play.move(CORINA, "vote", { doubt: 0, valid: false });
  assert.deepEqual(play.column("tara", "status"), ["rejected", "rejected", "empty"]);
});

test("a word that everyone wrote needs no vote", () => {
  const sheet = { tara: "Axxqz" };
  assert.deepEqual(started().handIn(sheet, sheet, sheet).column("tara"), [5, 5, 5]);
});

test("an accepted typo counts as the word that was meant", () => {
  const play = started().handIn({ tara: "Argentna" }, { tara: "Argentina" });
  assert.equal(play.round.doubts[0].nearest.name, "Argentina");
  assert.deepEqual(play.wait(30).column("tara"), [5, 5, 0]);
});

test("against the computer an unknown word gets 5 and changes nothing else", () => {
  const play = started({ solo: true }).handIn({ tara: "Argentna" }, { tara: "Argentina" });
  assert.equal(play.phase, "results");
  assert.deepEqual(play.column("tara"), [5, 20, 0]);
});

test("the rules page's example shows every way of scoring", () => {
  const cells = exampleRound(VERSION, shelf).game.rounds[0].table.flat();
  const seen = (part) => new Set(cells.map((cell) => cell[part]));
  assert.deepEqual(seen("points"), new Set([0, 5, 10, 20]));
  assert.deepEqual(
    seen("status"),
    new Set(["valid", "empty", "wrong-letter", "accepted", "rejected"]),
  );
});
