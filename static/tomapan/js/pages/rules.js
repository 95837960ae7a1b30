// The rules page's two examples, worked out by the code that plays the game.

import { render } from "../../../vendor/preact/preact.js";
import { networkShelf } from "../play/shelf.js";
import { exampleRound } from "../rules/example.js";
import { sealOf } from "../rules/seal.js";
import { answerTables } from "../screens/answers.js";
import { html, inputOf, page, t } from "../screens/html.js";
import { leaderboard } from "../screens/results.js";

const PLACE = { code: "12345", game: 1, round: 1, seat: 1 };
const SECRET = "3f9a1c07d2b84e65a0c1f7e29b5d8346";
const ANSWERS = ["Albania", "Arad", "Alpi", "Argeș", "Afin", "Arici", "Ana"];

const shelf = networkShelf(drawRound);
drawRound();
drawSeal("Algeria");

/** @type {(id: string, view: unknown) => void} */
function draw(id, view) {
  render(view, /** @type {Element} */ (document.getElementById(id)));
}

function drawRound() {
  const room = exampleRound(page.version, shelf);
  const game = room?.game;
  const tables = game && [answerTables(room, game, game.rounds[0]), leaderboard(room, game)];
  draw("example-round", tables ?? html`<p class="waiting">${t("fetching_dictionary")}</p>`);
}

/** @param {string} country */
function drawSeal(country) {
  const [before, after] = [ANSWERS[0], country].map((word) =>
    sealOf(PLACE, { answers: [word, ...ANSWERS.slice(1)], secret: SECRET }),
  );
  const digits = [...after].map((digit, at) =>
    digit === before[at] ? digit : html`<mark>${digit}</mark>`,
  );
  const count = digits.filter((digit) => typeof digit !== "string").length;
  const change = (/** @type {Event} */ event) => drawSeal(inputOf(event).value);
  draw(
    "example-seal",
    html`<p>${ANSWERS.join(", ")}</p>
      <code class="seal">${before}</code>
      <label for="other-word">${t("seal_change", { word: ANSWERS[0] })}</label>
      <input id="other-word" value=${country} autocomplete="off" onInput=${change} />
      <code class="seal">${digits}</code>
      <p role="status"><b>${t("seal_changed", { count })}</b></p>`,
  );
}
