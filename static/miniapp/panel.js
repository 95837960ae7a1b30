/** What is written around the photo and the map. Each view is a function of the page's state. */

import { hueOf } from "../map/marks.js";
import { html, paragraphs, t } from "./words.js";

/** @import { Answer, Board, Card, Guess, Lines, Papers, Result, Ring, Round } from "./types.js" */

/**
 * @typedef {object} Scene
 * @property {Board} board
 * @property {?Papers} [papers]
 * @property {?Ring} ring
 * @property {?Lines} [recap]
 * @property {number} now
 * @property {?Guess} pin
 * @property {Set<string>} busy The moves that have not been answered yet.
 * @property {string} notice
 * @property {{send(): void, ready(): void, choose(data: string): void, close(): void}} hands
 */

const HURRY_S = 30;

/** @param {Scene} scene */
export function heading({ board, now }) {
  const { round, phase, until, title } = board;
  const left = until === null ? null : secondsUntil(until, board, now);
  const inRound = round && ["reading", "guessing", "intermission"].includes(phase);
  const hurry = phase === "guessing" && left !== null && left <= HURRY_S;
  return html`
    <div>
      <h1>${board.heading ?? (inRound ? t("round", { number: round.number, total: round.total }) : t(phase))}</h1>
      <p class="muted">${title}</p>
    </div>
    ${left !== null &&
    html`<p class="clock ${hurry ? "hurry" : ""}" role="timer">
      <span class="muted">${t(`${phase}Clock`) || t("guessingClock")}</span> <b>${clock(left)}</b>
    </p>`}
  `;
}

/**
 * @param {Scene} scene
 * @param {unknown} claims Their list, ready to show.
 */
export function news(scene, claims) {
  const { board, papers, ring, recap } = scene;
  const { round, outcome, phase } = board;
  return html`
    <div aria-live="polite">
      ${outcome && html`<section class="card outcome">${paragraphs(outcome)}</section>`}
      ${papers?.poll && html`<section class="card poll">${card(papers.poll, scene)}</section>`}
      ${recap && html`<section class="card recap">${paragraphs(recap)}</section>`}
      ${phase === "aborted" && html`<p class="card">${t("abortedWhy")}</p>`}
      ${round?.answer ? results(round, round.answer, ring) : round && bulletins(round)}
    </div>
    ${claims}
    ${papers &&
    html`<details class="card papers" key=${round?.id} open=${["dealing", "reading"].includes(phase)}>
      <summary>${t("papers")}</summary>
      ${card(papers.dossier, scene)}
    </details>`}
    ${round && !round.answer && (round.notes ? html`<div class="card">${paragraphs(round.notes)}</div>` : guesses(round))}
  `;
}

/** @param {Scene} scene */
export function actions(scene) {
  const { board, notice, hands } = scene;
  const { round, phase, playing } = board;
  const isOpen = round && !round.answer;
  const isOver = ["finished", "aborted"].includes(phase);
  return html`
    <p class="notice" role="status">${notice}</p>
    ${isOpen && (playing ? controls(round, scene) : html`<p class="muted">${t("watching")}</p>`)}
    ${isOver && html`<button class="primary" onClick=${hands.close}>${t("backToChat")}</button>`}
  `;
}

/**
 * @param {Round} round
 * @param {Scene} scene
 */
function controls({ you, ready }, { board, now, pin, busy, hands }) {
  const isOpen = board.phase === "guessing";
  const waitS = secondsUntil(you?.waitUntil ?? 0, board, now);
  const obstacle =
    (busy.has("guess") && t("sendingGuess")) ||
    (!isOpen && t("notOpen")) ||
    (waitS > 0 && t("wait", { seconds: waitS })) ||
    (!pin && t("tapTheMap"));
  const cannotFinish = !isOpen || you?.ready || busy.has("ready");
  // Not `disabled`, which would take the keyboard's focus away.
  return html`
    <p class="where" aria-live="polite">${pin && `📍 ${pin.place}`}</p>
    <div class="buttons">
      ${ready &&
      html`<button id="ready" aria-disabled=${Boolean(cannotFinish)} onClick=${cannotFinish ? null : hands.ready}>
        ${you?.ready && "✅ "}${t("ready", { ready: ready[0], present: ready[1] })}
      </button>`}
      <button id="send" class="primary" aria-disabled=${Boolean(obstacle)} onClick=${obstacle ? null : hands.send}>
        ${obstacle || t("send")}
      </button>
    </div>
  `;
}

/** @param {Round} round */
function bulletins({ bulletins: clues, bordersClosed, you }) {
  return html`
    ${bordersClosed && html`<p class="alarm">${t(you?.hit ? "youHit" : "bordersClosing")}</p>`}
    ${clues.map(
      (clue, index) => html`<p>📻 <b>${t("bulletin", { number: index + 1 })}</b> ${clue}</p>`,
    )}
  `;
}

/** @param {Round} round */
function guesses({ players, you }) {
  const own = you?.guesses ?? [];
  const others = players.filter(({ seat }) => seat !== you?.seat);
  return html`<details class="card guesses">
    <summary>${t("guesses", { own: own.length, others: others.reduce((sum, { count }) => sum + count, 0) })}</summary>
    <ul>
      ${own.map(({ place }, index) => html`<li><b>${t("you")} ${index + 1}</b> · ${place}</li>`)}
      ${others.map(
        ({ seat, name, count, guesses: seen }) =>
          html`<li>${dot(seat)}<b>${name}</b> (${count}) · ${seen.at(-1)?.place ?? t("secret")}</li>`,
      )}
    </ul>
  </details>`;
}

/**
 * @param {Round} round
 * @param {Answer} answer
 * @param {?Ring} ring With one, the guess that counted for the side stands beside the best.
 */
function results({ id, you }, { heading: title, results: rows, winningSide }, ring) {
  const column = (/** @type {string} */ name) => html`<th scope="col">${t(name)} <small>${t(`${name}Counts`)}</small></th>`;

  /** @param {Result} result */
  function row({ seat, name, distance, points, satOut }) {
    const final = ring?.finals[seat];
    const earned = points !== null && html`<b>${t("points", { points })}</b>`;
    // A phone has no room for three figures abreast.
    const [under, beside] = ring ? [earned, null] : [null, earned];
    return html`<tr class=${seat === you?.seat ? "yours" : ""}>
      <th scope="row" class="name">${dot(seat)}${name}</th>
      ${final && html`<td>${final.inRing && html`<span role="img" aria-label=${t("inRing")}>🎯</span> `}${final.distance}</td>`}
      <td colspan=${ring && !final ? 2 : 1}>${satOut ? t("satOut") : (distance ?? t("noGuess"))}${under}</td>
      ${beside && html`<td>${beside}</td>`}
    </tr>`;
  }

  return html`<section class="card results-card" key=${id}>
    ${paragraphs(title)} ${winningSide && html`<p><b>${t(`${winningSide}Win`)}</b></p>`}
    <table>
      ${ring && html`<thead><tr><td></td>${["last", "best"].map(column)}</tr></thead>`}
      <tbody>${rows.map(row)}</tbody>
    </table>
  </section>`;
}

/**
 * @param {Card} content
 * @param {Scene} scene
 */
function card({ text, choices }, { busy, hands }) {
  return html`${paragraphs(text)}
    <div class="choices">
      ${choices.map(
        ({ label, data }) =>
          html`<button key=${data} aria-disabled=${busy.has("choose")} onClick=${() => hands.choose(data)}>
            ${label}
          </button>`,
      )}
    </div>`;
}

/** @param {number} seat */
function dot(seat) {
  return html`<span class="dot" ref=${(/** @type {?HTMLElement} */ node) => void node?.style.setProperty("--hue", hueOf(seat))}></span>`;
}

/**
 * @param {number} moment
 * @param {Board} board
 * @param {number} now
 */
function secondsUntil(moment, { second }, now) {
  return Math.max(0, Math.ceil((moment - now) / second));
}

/** @param {number} seconds */
function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ value) => String(value).padStart(2, "0");
  return hours ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}
