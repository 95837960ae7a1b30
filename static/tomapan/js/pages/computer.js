// The page for playing against the computer.

import { randomHex } from "../play/secrets.js";
import { networkShelf } from "../play/shelf.js";
import { OPPONENTS, SoloGame, fromQuery, toQuery } from "../play/solo.js";
import { device } from "../play/storage.js";
import { DEFAULT_SETTINGS } from "../rules/limits.js";
import { LEVELS } from "../rules/opponents.js";
import { gameScreen } from "../screens/game.js";
import { html, page, t } from "../screens/html.js";
import { offlineCard } from "../screens/offline.js";
import { choice, notice, settingsForm, settingsSummary } from "../screens/parts.js";
import { pastRounds, podium } from "../screens/podium.js";
import { shareButton } from "../screens/sharing.js";
import { stage } from "../screens/stage.js";

/** @import { Saved, Setup } from "../play/solo.js" */
/** @import { Game } from "../rules/types.js" */
/** @import { Screen } from "../screens/stage.js" */

const SAVED = "solo.game";
const PREFERRED = "solo.preferred";
const NAMES = [t("you_name"), "Robi", "Pixel", "Cip"];

const shelf = networkShelf(stage(currentScreen));
shelf.manifest(page.version);
let preferred = { ...DEFAULT_SETTINGS, level: "medium", opponents: 2, ...device.read(PREFERRED) };
/** @type {Saved | null} */
let unfinished = device.read(SAVED);
let invitation = fromQuery(location.search);
let linkIsBad = !invitation && new URLSearchParams(location.search).has("seed");
/** @type {SoloGame | null} */
let solo = null;
let savedLength = 0;
let lastDrawn = performance.now();

if (invitation && unfinished && toQuery(unfinished.setup) === toQuery(invitation)) play(unfinished);

// A hidden page is a paused game.
document.addEventListener("visibilitychange", () => {
  lastDrawn = performance.now();
  if (solo) device.write(SAVED, solo.saved);
});

/** @param {Saved} saved */
function play(saved) {
  solo = new SoloGame(saved, { names: NAMES, shelf, store: device });
  invitation = unfinished = null;
  linkIsBad = false;
  savedLength = 0;
  history.replaceState(null, "", toQuery(saved.setup));
}

/** @param {Setup} setup */
const begin = (setup) => play({ setup, log: [], time: 0 });

/** @type {(choices: Partial<Setup>, used?: string) => void} */
function beginNew(choices, used = "") {
  const fresh = { seed: randomHex(12), version: page.version, used };
  // Read back from its own link, so that the link is sure to give the same game.
  const setup = fromQuery(toQuery({ ...preferred, ...choices, ...fresh }));
  if (setup) begin(setup);
}

function backToSetup() {
  solo = invitation = null;
  history.replaceState(null, "", location.pathname);
}

function quit() {
  device.write(SAVED, null);
  backToSetup();
}

/** @returns {Screen} */
function currentScreen() {
  const now = performance.now();
  solo?.update(document.hidden ? 0 : now - lastDrawn);
  lastDrawn = now;
  if (!solo) return invitation ? challenge(invitation) : setupScreen();
  if (savedLength !== solo.journal.log.length) device.write(SAVED, solo.saved);
  savedLength = solo.journal.log.length;

  const { game } = solo.player.room;
  if (shelf.manifest(solo.setup.version) === null) {
    quit();
    linkIsBad = true;
    return setupScreen();
  }
  if (game?.over) return finale(solo, game);
  if (!game || !solo.running) return awaitingDictionary();
  const giveUp = () => confirm(t("confirm_give_up")) && quit();
  const menu = html`<div class="quiet-actions">
    <button class="button" onClick=${giveUp}>${t("give_up")}</button>
  </div>`;
  return gameScreen(solo.player, game, { connection: null, menu });
}

/** @returns {Screen} */
function awaitingDictionary() {
  if (shelf.failing()) {
    const leave = html`<button class="button" onClick=${quit}>${t("give_up")}</button>`;
    return { key: "failing", view: notice(t("fetching_dictionary"), t("no_dictionary"), leave) };
  }
  const view = html`<h1 class="waiting" tabindex="-1">${t("fetching_dictionary")}</h1>`;
  return { key: "loading", view, playing: true };
}

/** @returns {Screen} */
function setupScreen() {
  const change = (/** @type {Partial<Setup>} */ part) => {
    preferred = { ...preferred, ...part };
    device.write(PREFERRED, preferred);
  };
  const { level, opponents } = preferred;
  const levels = { options: Object.keys(LEVELS), chosen: level, hint: t(`about_${level}`) };
  const saved = unfinished?.over ? null : unfinished;
  const view = html`<h1 tabindex="-1">${t("against_computer")}</h1>
    ${linkIsBad && html`<p class="warning" role="alert">${t("bad_link")}</p>`}
    ${saved && html`<button class="button" onClick=${() => play(saved)}>${t("resume")}</button>`}
    <section class="card">
      ${choice({ name: "level", ...levels, label: (id) => t(`level_${id}`) }, (level) =>
        change({ level }),
      )}
      ${choice(
        { name: "opponents", options: OPPONENTS, chosen: opponents, label: String },
        (opponents) => change({ opponents }),
      )}
      ${settingsForm(preferred, change)}
    </section>
    ${offlineCard()}
    <div class="dock">
      <button class="button primary" onClick=${() => beginNew({})}>${t("start")}</button>
    </div>`;
  return { key: "setup", view };
}

/** @type {(setup: Setup) => Screen} */
function challenge(setup) {
  const view = html`<div class="card notice stack">
    <h1 tabindex="-1">${t("challenge_title")}</h1>
    <p>${t("challenge", { count: setup.opponents, level: t(`level_${setup.level}`) })}</p>
    ${settingsSummary(setup)}
    <button class="button primary" onClick=${() => begin(setup)}>${t("start")}</button>
    <button class="button" onClick=${backToSetup}>${t("other_game")}</button>
  </div>`;
  return { key: "challenge", view };
}

/** @type {(solo: SoloGame, game: Game) => Screen} */
function finale({ setup, seat, player: { room } }, game) {
  const rematch = () => beginNew(setup, room.usedLetters.join(""));
  const view = html`${podium(room, game, seat)}
    <div class="stack">
      ${shareButton(t("share_game"), location.href)}
      <button class="button" onClick=${() => begin(setup)}>${t("replay")}</button>
      <button class="button" onClick=${quit}>${t("other_game")}</button>
    </div>
    ${pastRounds(room, game, seat)}
    <div class="dock">
      <button class="button primary" onClick=${rematch}>${t("rematch")}</button>
    </div>`;
  return { key: "finale", view };
}
