import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { fold } from "../../../static/tomapan/js/dictionary/fold.js";
import { judge } from "../../../static/tomapan/js/dictionary/judge.js";
import { nearest } from "../../../static/tomapan/js/dictionary/typos.js";
import { dictionary } from "./shipped.js";

// Python is held to the same table.
const cases = JSON.parse(
  readFileSync(new URL("../../tomapan/dictionaries/cases.json", import.meta.url), "utf8"),
);

test("text folds as the shared table says", () => {
  assert.deepEqual(
    cases.fold.map(([text]) => [text, fold(text)]),
    cases.fold,
  );
});

test("answers are judged as the shared table says", () => {
  for (const expected of cases.judge) {
    const [category, letter, answer] = expected;
    const { status, entry } = judge(dictionary(category, letter), answer);
    assert.deepEqual([category, letter, answer, status, entry?.name ?? null], expected);
  }
});

test("names of one thing share a key, and so do spellings of one unknown word", () => {
  const towns = dictionary("oras", "L");
  const keys = (...answers) => new Set(answers.map((answer) => judge(towns, answer).key));

  assert.equal(keys("Liov", "Lviv", "Lvov").size, 1);
  assert.equal(keys("Liov", "Londra").size, 2);
  assert.deepEqual(keys("Orașul Liliputești", "liliputesti"), new Set(["liliputesti"]));
});

for (const [category, answer, meant] of [
  ["animal", "elefnat", "elefant"],
  ["animal", "girafra", "girafă"],
  ["animal", "hipoptan", "hipopotam"],
  ["planta", "trandfirii", "trandafir"],
  ["munte", "Evrest", "Everest"],
  ["apa", "Lacul Vidrarru", "Lacul Vidraru"],
  ["animal", "lub", null],
  ["animal", "elicopter", null],
  ["animal", "elefant", null],
]) {
  test(`${answer} is a typo of ${meant ?? "nothing"}`, () => {
    assert.equal(nearest(dictionary(category, answer[0]), answer)?.name ?? null, meant);
  });
}

test("a word with the wrong letter is not mended into a right one", () => {
  assert.equal(nearest(dictionary("animal", "E"), "alefant"), null);
});

test("of equally near words, the best known is offered", () => {
  assert.equal(nearest(dictionary("tara", "I"), "Irax").name, "Iran");
});
