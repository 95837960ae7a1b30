import assert from "node:assert/strict";
import { test } from "node:test";

import { judge } from "../../../static/tomapan/js/dictionary/judge.js";
import { SoloGame, fromQuery, toQuery } from "../../../static/tomapan/js/play/solo.js";
import { VERSION, dictionary, memoryStore, shelf } from "./shelf.js";

const SETUP = { seconds: 60, rounds: 10, pack: "classic", level: "hard", opponents: 3 };
const setupWith = (changes) => ({
  ...SETUP,
  seed: "a".repeat(12),
  version: VERSION,
  used: "",
  ...changes,
});
const parts = (changes) => ({ names: [..."WXYZ"], shelf, store: memoryStore(), ...changes });
const begin = (changes, other) =>
  new SoloGame({ setup: setupWith(changes), log: [], time: 0 }, parts(other));

function playOut(solo, stepMs = 31_000) {
  while (!solo.player.room.game?.over) solo.update(stepMs);
  return solo.player.room.game;
}

const sheets = (game) =>
  game.rounds.flatMap(({ reveals, letter, number }) =>
    game.players.slice(1).map((seat) => ({ letter, number, answers: reveals.get(seat) })),
  );

for (const [level, counts, depth] of [
  ["easy", [3, 4], 3],
  ["medium", [5, 6], 12],
  ["hard", [7], 150],
]) {
  test(`${level} fills ${counts} with real words from the ${depth} best known`, () => {
    const game = playOut(begin({ level }));
    const ranks = [];
    let slips = 0;
    for (const { letter, number, answers } of sheets(game)) {
      game.categories.forEach((category, index) => {
        const word = answers[index];
        if (!word) return;
        const { status } = judge(dictionary(category, letter), word);
        assert.match(status, /^(valid|wrong-letter)$/, word);
        if (status !== "valid") slips++;
        const source = dictionary(category, status === "valid" ? letter : game.letters[number - 2]);
        ranks.push(source.ranked.findIndex(({ name }) => name === word));
      });
    }
    const filled = sheets(game).map(({ answers }) => answers.filter(Boolean).length);
    assert.deepEqual([...new Set(filled)].sort(), counts);
    assert.ok(Math.min(...ranks) >= 0 && Math.max(...ranks) < depth);
    assert.ok(Math.max(...ranks) >= depth / 2);
    assert.equal(slips > 0, level === "easy");
  });
}

test("other packs are filled in proportion", () => {
  const filled = (level, pack) => {
    const all = sheets(playOut(begin({ level, pack, rounds: 5 })));
    return [...new Set(all.map(({ answers }) => answers.filter(Boolean).length))].sort();
  };
  assert.deepEqual(filled("easy", "short"), [2]);
  assert.deepEqual(filled("medium", "long"), [7, 9]);
  assert.deepEqual(filled("hard", "long"), [10]);
});

test("a link replays the same game, at whatever pace it is played", () => {
  const setup = setupWith({ level: "easy", rounds: 3, used: "ABC" });
  const game = playOut(begin(setup));
  assert.deepEqual(sheets(playOut(begin(fromQuery(toQuery(setup))), 7000)), sheets(game));
  assert.notDeepEqual(sheets(playOut(begin({ ...setup, seed: "b".repeat(12) }))), sheets(game));
});

test("a damaged link is refused", () => {
  const faults = [{ level: "constructor" }, { opponents: 4 }, { rounds: 1 }, { seed: "" }];
  for (const fault of [...faults, { used: "AA" }, { pack: "x" }, { version: "../x" }]) {
    assert.equal(fromQuery(toQuery(setupWith(fault))), null);
  }
});

test("a saved game goes on where it was", () => {
  const solo = begin();
  for (let step = 0; step < 9; step++) solo.update(20_000);
  const resumed = new SoloGame(JSON.parse(JSON.stringify(solo.saved)), parts());
  resumed.update(0);
  assert.deepEqual(resumed.player.room, solo.player.room);
  assert.ok(resumed.player.room.game.rounds.length > 1);
});

test("the clock waits for a slow dictionary", () => {
  const solo = begin({}, { shelf: { ...shelf, letter: () => undefined } });
  for (let second = 0; second < 200; second++) solo.update(1000);
  assert.equal(solo.now(), solo.player.room.game.rounds[0].opensAt);
});
