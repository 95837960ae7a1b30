import assert from "node:assert/strict";
import { test } from "node:test";

import { ANA, BOGDAN, CORINA, Script, started } from "./script.js";

const HONEST = { tara: "Albania" };
const BETTER = { tara: "Andorra" };
const sealedByTwo = () => started().endWriting().seal(ANA, HONEST).seal(BOGDAN, HONEST);
const revealTwo = (play) => play.reveal(ANA, HONEST).reveal(BOGDAN, HONEST);

function assertGainedNothing(play, fault) {
  assert.deepEqual(play.column("tara"), [5, 5, 0]);
  assert.equal(play.column("tara", "status")[2], fault);
  assert.equal(play.wait(30).round.number, 2);
}

test("a seal withheld until the others' words are known is too late", () => {
  const play = sealedByTwo().wait(6).reveal(ANA, HONEST);
  play.seal(CORINA, BETTER).reveal(CORINA, BETTER).reveal(BOGDAN, HONEST);
  assertGainedNothing(play, "no-seal");
});

test("a withheld reveal scores nothing, even if it comes later", () => {
  const play = revealTwo(sealedByTwo().seal(CORINA, BETTER));
  play.now += 6000;
  assertGainedNothing(play.reveal(CORINA, BETTER), "no-reveal");
});

test("an altered word breaks the seal, and there is no second try", () => {
  const play = sealedByTwo().seal(CORINA, HONEST).reveal(CORINA, BETTER).reveal(CORINA, HONEST);
  assertGainedNothing(revealTwo(play), "broken-seal");
});

test("a seal cannot be replaced", () => {
  const play = started().endWriting().seal(CORINA, HONEST).seal(CORINA, BETTER);
  revealTwo(play.seal(ANA, HONEST).seal(BOGDAN, HONEST));
  assertGainedNothing(play.reveal(CORINA, BETTER), "broken-seal");
});

test("a copied seal does not open with the copied answers and secret", () => {
  const play = sealedByTwo();
  revealTwo(play.move(CORINA, "seal", { seal: play.round.seals.get(ANA) }));
  assertGainedNothing(play.reveal(CORINA, HONEST), "broken-seal");
});

test("not even the host can claim that time is up", () => {
  const play = started().wait(5);
  play
    .say(ANA, { type: "tick", at: play.now + 1e9 })
    .seal(ANA)
    .reveal(ANA)
    .move(ANA, "ready");
  assert.equal(play.start().phase, "writing");
  assert.equal(play.round.seals.size, 0);
  assert.equal(play.endWriting().seal(ANA).wait(0).phase, "sealing");
});

for (const body of [
  {},
  { type: "constructor" },
  { type: "__proto__" },
  { type: ["stop"] },
  { type: "stop", round: 2 },
  { type: "stop", game: 0 },
  { type: "filled", count: 8 },
  { type: "filled", count: "<img>" },
  { type: "filled", count: 1.5 },
  { type: "vote", doubt: 0, valid: true },
  { type: "settings", seconds: 60, rounds: 3, pack: "short" },
]) {
  test(`${JSON.stringify(body)} changes nothing while writing`, () => {
    const play = started().wait(20);
    const before = structuredClone(play.room);
    play.move(ANA, undefined, body);
    assert.deepEqual(play.room, { ...before, applied: before.applied + 1 });
  });
}

test("a watcher cannot stop, seal or vote", () => {
  const play = started().join("Dan").wait(20).move(4, "stop");
  assert.equal(play.round.stoppedBy, 0);
  play.handIn({ tara: "Axxqz" }).move(4, "vote", { doubt: 0, valid: false });
  assert.equal(play.round.doubts[0].votes.size, 0);
});

test("only the host starts a game, with dictionaries that exist and rules that we have", () => {
  const play = new Script();
  play
    .start({}, BOGDAN)
    .start({ version: "f".repeat(12) })
    .start({ version: "../../x" });
  play.start({ seed: { toString: 1 } }).start({ rules: 999 });
  assert.deepEqual([play.game, play.room.otherRules], [null, true]);
  assert.deepEqual([play.start().phase, play.room.otherRules], ["writing", false]);
});

test("a repeated start begins no second game", () => {
  const play = started();
  const { id } = play.game;
  assert.equal(play.playToTheEnd().start({ follows: 0 }).game.id, id);
});
