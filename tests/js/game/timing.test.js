import assert from "node:assert/strict";
import { test } from "node:test";

import { dueAt } from "../../../static/tomapan/js/rules/room.js";
import { ANA, BOGDAN, CORINA, started } from "./script.js";

const ROLL = 3;

function assertLasts(play, phase, seconds) {
  assert.equal(play.wait(seconds - 0.001).phase, phase);
  assert.equal(dueAt(play.room), play.now + 1);
  assert.notEqual(play.wait(0.001).phase, phase);
}

test("writing lasts the chosen time, once the alphabet has stopped", () => {
  assertLasts(started(), "writing", ROLL + 90);
});

test("STOP leaves ten seconds, counted from the first to press it", () => {
  const play = started().wait(ROLL + 10);
  play.move(BOGDAN, "stop").wait(4).move(ANA, "stop");
  assert.equal(play.round.stoppedBy, BOGDAN);
  assertLasts(play, "writing", 6);
});

test("STOP is ignored in the first ten seconds", () => {
  const play = started().wait(ROLL + 9.999);
  assert.equal(play.move(ANA, "stop").round.stoppedBy, 0);
});

test("STOP never lengthens the round", () => {
  const play = started().wait(ROLL + 87);
  assertLasts(play.move(ANA, "stop"), "writing", 3);
});

test("the seconds after STOP are skipped only if everyone is done", () => {
  const play = started().wait(20).move(CORINA, "done").move(ANA, "stop");
  assert.equal(play.move(ANA, "done").move(BOGDAN, "done").phase, "writing");
  assert.equal(play.move(CORINA, "done").phase, "sealing");
});

test("seals and reveals are each awaited for six seconds", () => {
  const play = started().endWriting().seal(ANA).seal(BOGDAN);
  assertLasts(play, "sealing", 6);
  assertLasts(play.reveal(ANA), "revealing", 6);
});

test("results stay up until everyone is ready, or for thirty seconds", () => {
  const play = started().handIn().move(ANA, "ready").move(BOGDAN, "ready");
  assert.equal(play.phase, "results");
  assert.equal(play.move(CORINA, "ready").round.number, 2);
  assertLasts(play.handIn(), "results", 30);
});

test("a seat that has just dropped gets ten seconds more, and nobody else does", () => {
  const play = started().endWriting().seal(ANA).add("offline", CORINA);
  play.wait(7).seal(BOGDAN).wait(8).add("online", CORINA).wait(0.9).seal(CORINA);
  assert.deepEqual([...play.round.seals.keys()], [ANA, CORINA]);
});

test("dropping again and again earns no more than those ten seconds", () => {
  const play = started().endWriting().seal(ANA).seal(BOGDAN);
  for (let i = 0; i < 3; i++) play.add("offline", CORINA).wait(5).add("online", CORINA);
  assertLasts(play, "sealing", 1);
});

test("nobody waits for a seat once it has been offline for twenty seconds", () => {
  const play = started().wait(ROLL + 72);
  play.add("offline", CORINA).endWriting().seal(ANA).seal(BOGDAN);
  assertLasts(play, "sealing", 2);
  play.reveal(ANA).reveal(BOGDAN).move(ANA, "ready").move(BOGDAN, "ready");
  assert.equal(play.round.number, 2);
});

test("nobody waits for a seat that has left", () => {
  const play = started().endWriting().seal(ANA).seal(BOGDAN);
  assert.equal(play.add("left", CORINA).phase, "revealing");
});

test("the relay's return restarts the window that was open", () => {
  const play = started().wait(50);
  play.now += 600_000;
  assertLasts(play.add("back"), "writing", 90);
  play.seal(ANA).now += 600_000;
  assertLasts(play.add("back"), "sealing", 6);
  assert.ok(play.round.seals.has(ANA));
});
