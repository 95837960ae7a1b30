import assert from "node:assert/strict";
import { test } from "node:test";

import { ANA, BOGDAN, CORINA, Script, started } from "./script.js";
import { MANIFEST } from "./shelf.js";

const settings = (changes) => ({
  type: "settings",
  seconds: 60,
  rounds: 3,
  pack: "classic",
  ...changes,
});

test("a game needs two players and takes at most six", () => {
  assert.equal(started({ names: ["Ana"] }).game, null);
  assert.deepEqual(started({ names: [..."ABCDEFG"] }).game.players, [1, 2, 3, 4, 5, 6]);
});

test("only the host chooses the settings, and only from the choices", () => {
  const play = new Script().say(ANA, settings({ pack: "short" }));
  play.say(BOGDAN, settings({ rounds: 10 })).say(ANA, settings({ seconds: 1 }));
  assert.deepEqual(play.start().game.settings, { seconds: 60, rounds: 3, pack: "short" });
  assert.equal(play.game.categories.length, 4);
  assert.equal(play.playToTheEnd().game.rounds.length, 3);
});

for (const [pack, { letters: playable }] of Object.entries(MANIFEST.packs)) {
  test(`${pack}: no letter repeats in a game, and a rematch takes the unused first`, () => {
    const play = new Script({ letter: null }).say(ANA, settings({ rounds: 10, pack }));
    const games = [1, 2, 3].map(() => play.start().playToTheEnd().game.letters);
    for (const letters of games) assert.equal(new Set(letters).size, 10);
    assert.deepEqual(games.flat().slice(0, playable.length).sort(), playable);
  });
}

test("the host cannot choose the letters by choosing the seed", () => {
  const lettersAfter = (seconds) => new Script({ letter: null }).wait(seconds).start().game.letters;
  assert.deepEqual(lettersAfter(1), lettersAfter(1));
  assert.notDeepEqual(lettersAfter(1), lettersAfter(1.001));
});

test("when the host leaves the next seat is host, and the game goes on", () => {
  const play = started().add("left", ANA);
  assert.equal(play.room.host, BOGDAN);
  assert.deepEqual(play.handIn({}, { tara: "Albania" }).column("tara"), [0, 20, 0]);
});

test("a host who is offline for twenty seconds hands over for good", () => {
  const play = new Script().add("offline", ANA).add("offline", BOGDAN);
  assert.equal(play.wait(19.999).room.host, ANA);
  assert.equal(play.wait(0.001).room.host, CORINA);
  assert.equal(play.add("online", ANA).room.host, CORINA);
});

test("someone who comes mid-game watches, and plays in the rematch", () => {
  const play = started().join("Dan").add("removed", BOGDAN);
  assert.deepEqual(play.game.players, [ANA, BOGDAN, CORINA]);
  assert.deepEqual(play.playToTheEnd().start().game.players, [ANA, CORINA, 4]);
});

test("a game that all its players have left is over", () => {
  const play = started().join("Dan").add("left", ANA).add("left", BOGDAN);
  assert.equal(play.phase, "writing");
  assert.equal(play.add("left", CORINA).phase, "over");
});

test("namesakes are told apart", () => {
  const { members } = new Script({ names: ["Ana", "ana", "Ana"] }).room;
  assert.deepEqual(
    members.map(({ name }) => name),
    ["Ana", "ana 2", "Ana 3"],
  );
});
