import assert from "node:assert/strict";
import { test } from "node:test";

import { seeded, shuffled } from "../../../static/tomapan/js/rules/random.js";

const LETTERS = [..."abcdefghij"];

test("a seed always shuffles alike, and loses nothing", () => {
  const order = shuffled(LETTERS, seeded("mure"));
  assert.deepEqual(shuffled(LETTERS, seeded("mure")), order);
  assert.notDeepEqual(shuffled(LETTERS, seeded("fragi")), order);
  assert.deepEqual([...order].sort(), LETTERS);
});
