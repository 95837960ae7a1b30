/** The map's page. The server says how things stand; this keeps only the pin and what is in view. */

import { find } from "../map/dom.js";
import { placeSearch } from "../map/search.js";
import { render } from "../vendor/preact/preact.js";
import { Chart } from "./chart.js";
import { shade, switches } from "./claims.js";
import { Line } from "./line.js";
import * as panel from "./panel.js";
import { Photo } from "./photo.js";
import * as telegram from "./telegram.js";
import { html, speak, t } from "./words.js";

/** @import { Board, Guess, Position, Sections } from "./types.js" */

const TICK_MS = 200;
const NOTICE_MS = 4000;

/** @type {Sections} */
const sections = {};
/** @type {Set<string>} */
const busy = new Set();
/** @type {?Guess} */
let pin = null;
/** @type {?{chart: Chart, photo: Photo, clearSearch: () => void}} Made once the language is known. */
let stage = null;
let notice = { text: "", until: 0 };
let wasCutOff = false;

telegram.start();
speak(telegram.language);
const hello = { launch: telegram.launchData, key: new URLSearchParams(location.search).get("key") ?? "" };
const line = new Line(hello, {
  state(key, news) {
    const before = sections.board;
    Object.assign(sections, news);
    if (news.board) follow(key, news.board, before);
    draw();
  },
  changed() {
    wasCutOff = true;
    draw();
  },
});

const hands = {
  async send() {
    const [sent, round] = [pin, sections.board?.round?.id];
    if (!sent || !(await play({ type: "guess", round, lat: sent.lat, lon: sent.lon }))) return;
    if (pin === sent) pin = null;
    stage?.clearSearch();
    telegram.buzz("success");
    tell(t("sent"));
  },
  ready: () => play({ type: "ready", round: sections.board?.round?.id }),
  choose: (/** @type {string} */ data) => play({ type: "choose", data }),
  close: () => telegram.post("web_app_close"),
};

/**
 * One of a kind at a time, so that a double tap is a single move.
 * @param {{type: string} & Record<string, unknown>} move
 * @returns {Promise<boolean>} Whether it counted.
 */
async function play(move) {
  if (busy.has(move.type)) return false;
  busy.add(move.type);
  draw();
  const { error } = await line.play(move);
  busy.delete(move.type);
  if (error) telegram.buzz("error");
  tell(error ?? "");
  return !error;
}

/** @param {string} text */
function tell(text) {
  notice = { text, until: Date.now() + NOTICE_MS };
  draw();
}

/**
 * @param {Position} position
 * @param {string} [name]
 */
async function place({ lat, lon }, name) {
  const { board } = sections;
  if (!board?.playing || board.round?.answer) return;
  const placed = (pin = { lat, lon, place: name ?? `${lat.toFixed(4)}, ${lon.toFixed(4)}` });
  tell("");
  if (name) return;
  placed.place = (await line.ask({ type: "look", lat, lon }).catch(() => null))?.label ?? placed.place;
}

function buildStage() {
  const chart = new Chart({
    towns: async (centre, km) => (await line.ask({ type: "look", ...centre, km })).towns,
    tapped: place,
  });
  const clearSearch = placeSearch(find("#map-pane", HTMLElement), {
    async search(text) {
      return (await line.ask({ type: "search", text, near: sections.board?.round?.sighting })).places;
    },
    choose(found) {
      chart.goTo(found);
      place(found, [found.name, found.detail].filter(Boolean).join(", "));
      // Which also puts a phone's keyboard away.
      (document.getElementById("send") ?? find("#map", HTMLElement)).focus();
    },
    whyNone: (error) => t(error ? "offline" : "nothingFound"),
  });
  return { chart, clearSearch, photo: new Photo(draw) };
}

/**
 * Turn to what the game has come to.
 * @param {string} key
 * @param {Board} board
 * @param {Board} [before]
 */
function follow(key, { round, phase, language }, before) {
  speak(language);
  document.body.classList.toggle("bare", !round);
  if (phase !== before?.phase) find("#news", HTMLElement).scrollTop = 0;
  if (!round) return;
  stage ??= buildStage();
  const isNew = round.id !== before?.round?.id;
  if (isNew) stage.photo.show(`photo/${key}/${round.id}`);
  if (isNew || round.answer) {
    pin = null;
    stage.clearSearch();
  }
  if (isNew) turnTo(phase === "reading" ? "photo" : "map");
  else if (round.answer && !before?.round?.answer) turnTo("map");
  else if (phase !== before?.phase && !stage.photo.isTouched) turnTo("map");
  if (!isNew && round.bordersClosed && !before?.round?.bordersClosed) telegram.buzz("warning");
}

/** @param {"photo" | "map"} view */
function turnTo(view) {
  document.body.dataset.view = view;
}

function swap() {
  turnTo(document.body.dataset.view === "map" ? "photo" : "map");
  draw();
}

function draw() {
  const { board, papers, claims } = sections;
  const part = (/** @type {string} */ id) => find(`#${id}`, HTMLElement);
  render(!line.isUp && wasCutOff && !line.refusal && t("offline"), part("offline"));
  if (!board || line.refusal) {
    document.body.classList.add("bare");
    const why = line.refusal && (telegram.launchData ? line.refusal : "outside");
    render(html`<h1>Topos</h1>`, part("heading"));
    render(html`<p class="card" role="alert">${t(why || "loading")}</p>`, part("news"));
    render(null, part("actions"));
    return;
  }
  const said = Date.now() < notice.until ? notice.text : "";
  const ring = (claims?.round === board.round?.id && claims?.ring) || null;
  const scene = { board, papers, ring, recap: claims?.recap, now: line.now(), pin, busy, notice: said, hands };
  document.body.dataset.phase = board.phase;
  document.body.classList.toggle("answered", Boolean(board.round?.answer));
  render(panel.heading(scene), part("heading"));
  render(panel.news(scene, switches(claims, draw)), part("news"));
  render(panel.actions(scene), part("actions"));
  if (!stage || !board.round) return;

  const { chart, photo } = stage;
  chart.show(board.round, pin, ring);
  shade(chart, board.round, claims);
  render(!photo.url && t(photo.isGone ? "photoGone" : "loading"), part("photo-note"));
  const onMap = document.body.dataset.view === "map";
  const button = html`<button onClick=${swap}>
    ${onMap && photo.url && html`<img src=${photo.url} alt="" />`}
    <span>${t(onMap ? "seePhoto" : "seeMap")}</span>
  </button>`;
  render(button, part("swap"));
}

setInterval(() => document.hidden || draw(), TICK_MS);
draw();
