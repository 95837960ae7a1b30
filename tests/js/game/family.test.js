import assert from "node:assert/strict";
import { test } from "node:test";

import { ideasFor } from "../../../static/tomapan/js/play/ideas.js";
import { DICTIONARY_CATEGORIES } from "../../../static/tomapan/js/rules/limits.js";
import { DEFAULT_OPTIONS } from "../../../static/tomapan/js/rules/options.js";
import { awaited } from "../../../static/tomapan/js/rules/windows.js";
import { ANA, BOGDAN, CORINA, Script, started } from "./script.js";
import { MANIFEST, dictionary } from "./shelf.js";

const FILM = { categories: ["tara"], own: ["Film"] };
const COUNTRIES = [{ tara: "Albania" }, { tara: "Austria" }];
const startedWith = (options, setup) => new Script(setup).choose(options).start();

test("the host can pick every category that has a dictionary", () => {
  assert.deepEqual(DICTIONARY_CATEGORIES.toSorted(), Object.keys(MANIFEST.counts).sort());
});

test("answers in an own category stand with no vote, and are compared as people type them", () => {
  const play = startedWith(FILM, { names: [..."ABCD"] });
  play.handIn(...["Amélie", " amelie", "Avatar", "Batman"].map((film) => ({ "own-0": film })));
  assert.deepEqual([play.phase, play.column("own-0")], ["results", [5, 5, 10, 0]]);
});

test("a bare letter in an own category goes to the vote", () => {
  assert.equal(startedWith(FILM).handIn({ "own-0": "A." }).phase, "voting");
});

test("a game may have only own categories, and then keeps the hard letters out", () => {
  const play = new Script({ letter: null }).choose({ categories: [], own: ["Film"] }, { rounds: 10 });
  const letters = [1, 2, 3].flatMap(() => play.start().playToTheEnd().game.letters);
  assert.deepEqual([...new Set(letters)].sort(), MANIFEST.packs.classic.letters);
});

for (const options of [
  { categories: [], own: [] },
  { categories: ["tara", "tara"] },
  { categories: ["../x"] },
  { categories: DICTIONARY_CATEGORIES, own: ["a", "b", "c"] },
  { categories: [], own: ["Film", "FILM"] },
  ...["x".repeat(21), "Film\n", "\u202eFilm", "…", 7].map((name) => ({ ...FILM, own: [name] })),
  { leftOut: "ABC" },
  { allowed: ["ă"] },
  { computers: ["constructor"] },
  { computers: Array(6).fill("easy") },
  { big: "yes" },
  { leader: BOGDAN },
]) {
  test(`${JSON.stringify(options)} is no choice`, () => {
    assert.deepEqual(new Script().choose(options).room.options, DEFAULT_OPTIONS);
  });
}

test("letters can be left out and hard ones allowed, but never fewer than the rounds", () => {
  const leftOut = MANIFEST.packs.classic.letters;
  const options = { leftOut, computers: ["easy", "hard"] };
  assert.equal(startedWith({ ...options, allowed: [..."QX"] }).game, null);
  const { game } = startedWith({ ...options, allowed: [..."QXY"] }).playToTheEnd();
  assert.deepEqual(game.letters.toSorted(), [..."QXY"]);
});

test("a challenged word from the dictionary is voted on, and the round is scored again", () => {
  const play = started().handIn(...COUNTRIES);
  play.challenge(CORINA, "tara", ANA).allReady();
  assert.equal(play.phase, "voting");
  play.move(ANA, "vote", { doubt: 0, valid: true });
  for (const seat of [BOGDAN, CORINA]) play.move(seat, "vote", { doubt: 0, valid: false });
  assert.deepEqual([play.phase, play.column("tara")], ["results", [0, 20, 0]]);
  assert.equal(play.allReady().round.number, 2);
});

test("a tie leaves a challenged answer as it was, so appealing alone gains nothing", () => {
  const play = started().handIn({ tara: "Albania" }, { tara: "Belgia" }, { tara: "Axxqz" });
  for (const seat of [ANA, BOGDAN]) play.move(seat, "vote", { doubt: 0, valid: false });
  for (const seat of [ANA, BOGDAN, CORINA]) play.challenge(seat, "tara", seat);
  assert.equal(play.wait(30).phase, "voting");
  assert.deepEqual(play.wait(30).column("tara"), [20, 0, 0]);
});

for (const [defends, points] of [
  [true, [10, 10]],
  [false, [0, 20]],
]) {
  test(`with nobody else to ask, a challenged author votes too, and ${points} is scored`, () => {
    const two = { names: ["Ana", "Bogdan"] };
    const deserted = started().add("left", CORINA);
    for (const play of [started(two), startedWith({ big: true }, two), deserted]) {
      play.handIn(...COUNTRIES).challenge(BOGDAN, "tara", ANA).allReady();
      assert.equal(play.move(BOGDAN, "vote", { doubt: 0, valid: false }).phase, "voting");
      play.move(ANA, "vote", { doubt: 0, valid: defends });
      assert.deepEqual([play.phase, play.column("tara").slice(0, 2)], ["results", points]);
    }
  });
}

test("between two, an author has no vote on their own appeal or against a judging host", () => {
  const two = { names: ["Ana", "Bogdan"] };
  const judged = startedWith({ big: true, hostJudges: true }, two).handIn(...COUNTRIES);
  assert.deepEqual(judged.challenge(ANA, "tara", BOGDAN).allReady().round.doubts[0].voters, [ANA]);
  const appeal = started(two).handIn({ tara: "Belgia" }).challenge(ANA, "tara", ANA).allReady();
  assert.deepEqual(appeal.round.doubts[0].voters, [BOGDAN]);
});

test("a word that was voted down can be won back, but the old vote cannot be reopened", () => {
  const play = started().handIn({ tara: "Axxqz", oras: "Aqqzx" });
  for (const doubt of [0, 1]) play.move(BOGDAN, "vote", { doubt, valid: false });
  play.wait(30).challenge(ANA, "tara", ANA).allReady();
  for (const doubt of [1, 2]) play.move(BOGDAN, "vote", { doubt, valid: true });
  play.wait(30);
  assert.deepEqual([play.column("tara")[0], play.column("oras")[0]], [20, 0]);
});

test("challenging a typo leaves the right spelling alone", () => {
  const play = started().handIn({ tara: "Argentna" }, { tara: "Argentina" }).wait(30);
  play.challenge(BOGDAN, "tara", ANA).allReady().move(BOGDAN, "vote", { doubt: 1, valid: false });
  assert.deepEqual(play.wait(30).column("tara"), [0, 20, 0]);
});

test("however much a phone challenges, a round has three of its words and 45 s more", () => {
  const { categories } = started().game;
  const sheet = Object.fromEntries(categories.map((c) => [c, dictionary(c, "A").ranked[0].name]));
  const play = started().handIn(sheet).join("Dan");
  const flood = () => {
    for (const seat of [BOGDAN, 4]) {
      for (const category of [...categories, ...categories]) play.challenge(seat, category, ANA);
    }
    return play;
  };
  play.wait(29);
  assert.equal(flood().wait(1).phase, "voting");
  assert.equal(flood().wait(30).phase, "results");
  assert.equal(flood().round.doubts.length, 3);
  assert.equal(play.wait(15).round.number, 2);
});

test("computers fill the free seats, and keep nobody waiting", () => {
  const play = startedWith({ ...FILM, computers: ["hard"] }, { names: ["Ana"] }).handIn();
  assert.deepEqual([play.column("tara"), play.column("own-0")], [[0, 20], [0, 0]]);
  assert.equal(play.move(ANA, "ready").round.number, 2);
  assert.equal(play.add("left", ANA).phase, "over");
  const full = startedWith({ computers: ["easy", "easy"] }, { names: [..."ABCDE"] });
  assert.deepEqual(full.game.players, [1, 2, 3, 4, 5, -1]);
});

test("someone alone with computers has unverified words, and no points for a bare letter", () => {
  const options = { computers: ["hard"] };
  const sheet = { tara: "A", oras: "Axxqz" };
  const alone = startedWith(options, { names: ["Ana"] });
  const deserted = startedWith(options, { names: ["Ana", "Bogdan"] }).add("left", BOGDAN);
  for (const play of [alone, deserted]) {
    const points = () => [play.phase, play.column("tara")[0], play.column("oras")[0]];
    play.handIn(sheet);
    assert.deepEqual(points(), ["results", 0, 5]);
    play.challenge(ANA, "tara", ANA).challenge(ANA, "munte", -1).allReady().wait(30);
    assert.deepEqual(points(), ["results", 0, 5]);
  }
  assert.equal(startedWith(options).handIn(sheet).phase, "voting");
  const judged = { ...options, big: true, leader: ANA, hostJudges: true };
  assert.equal(startedWith(judged, { names: ["Ana", "Bogdan"] }).handIn({}, sheet).phase, "voting");
});

test("ideas are well-known words, for whoever scored nothing, and first those nobody wrote", () => {
  const ideas = (seat, ...countries) => {
    const play = started({ letter: "H" }).handIn(...countries.map((tara) => ({ tara })));
    return ideasFor(dictionary("tara", "H"), play.round.table[0], seat);
  };
  assert.deepEqual(ideas(ANA, "Haiti"), []);
  assert.deepEqual(ideas(CORINA, "Haiti"), ["Honduras"]);
  assert.deepEqual(ideas(CORINA, "Haiti", "Honduras").sort(), ["Haiti", "Honduras"]);
});

test("a computer's words cannot be worked out until the seals are open", () => {
  const wordsWith = (secret) => {
    const play = startedWith({ computers: ["hard"] });
    return Object.assign(play, { secret }).handIn().round.reveals.get(-1);
  };
  assert.deepEqual(wordsWith("1".repeat(32)), wordsWith("1".repeat(32)));
  assert.notDeepEqual(wordsWith("1".repeat(32)), wordsWith("2".repeat(32)));
});

test("the room adds up points and wins across rematches", () => {
  const play = started().handIn({ tara: "Albania" }).wait(30).playToTheEnd().start();
  const [country] = dictionary("tara", play.round.letter).ranked;
  play.handIn({ tara: country.name }, { tara: country.name }).wait(30).playToTheEnd();
  assert.equal(play.room.gamesPlayed, 2);
  assert.deepEqual(
    [ANA, BOGDAN].map((seat) => play.room.totals.get(seat)),
    [
      { points: 25, wins: 1 },
      { points: 5, wins: 0 },
    ],
  );
});

test("a seat's reactions count once in two seconds, and only from the set", () => {
  const play = new Script();
  const react = (emoji) => play.say(ANA, { type: "react", emoji }).room.reactions.get(ANA)?.emoji;
  assert.deepEqual(["<b>", 5, 1, 2].map(react), [undefined, undefined, 1, 1]);
  play.wait(2);
  assert.equal(react(2), 2);
});

for (const [seconds, rules, players] of [
  [2.999, 2, [ANA, BOGDAN, CORINA]],
  [3, 2, [ANA, BOGDAN]],
  [1, 1, [ANA, BOGDAN]],
]) {
  test(`with rules ${rules} and Corina back ${seconds} s after the start, ${players} play`, () => {
    const play = new Script().add("offline", CORINA).wait(20).start({ rules }).wait(seconds);
    assert.deepEqual(play.add("online", CORINA).game.players, players);
  });
}

test("nobody is said to be awaited who has left or has long been offline", () => {
  const play = started({ names: [..."ABCD"] }).add("left", 4).add("offline", CORINA);
  play.endWriting();
  assert.deepEqual(awaited(play.room, play.game), [ANA, BOGDAN]);
  play.seal(ANA, { tara: "Axxqz" }).seal(BOGDAN).reveal(ANA, { tara: "Axxqz" }).reveal(BOGDAN);
  assert.deepEqual([play.phase, awaited(play.room, play.game)], ["voting", [BOGDAN]]);
});

test("a game started by a page with the first rules is read as that page reads it", () => {
  const play = new Script().choose({ ...FILM, computers: ["hard"], leader: ANA });
  play.start({ rules: 1 }).handIn(...COUNTRIES);
  assert.deepEqual([play.game.players, play.round.table.length], [[ANA, BOGDAN, CORINA], 7]);
  assert.equal(play.challenge(CORINA, "tara", ANA).allReady().round.number, 2);
});

test("when such a page tries to follow a newer game, everyone is asked to reload", () => {
  const play = started().playToTheEnd().start({ rules: 1, follows: 0 });
  assert.deepEqual([play.phase, play.room.otherRules], ["over", true]);
});
