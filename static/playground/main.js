/** The playground's page: keeps both chats up to date, and acts as the chosen player. */

import { Composer } from "./composer.js";
import { find, setting } from "./dom.js";
import { History } from "./history.js";
import { PinMap } from "./map.js";
import { openApp } from "./mini-app.js";
import { showPeople, showUnread } from "./people.js";
import { explain, get, post } from "./server.js";

/** @import { ChatName, Message, Pin, Snapshot } from "./types.js" */

const PAGE = 120;
const BREATH_MS = 80;
const RETRY_MS = 1000;
const NOTICE_MS = 4000;

const map = new PinMap();
const panes = { group: pane("group"), private: pane("private") };
/** @type {Record<string, number>} How many of the bot's messages were read, by chat. */
const read = JSON.parse(sessionStorage.getItem("read") ?? "{}");
/** @type {?Snapshot} */
let current = null;
let player = sessionStorage.getItem("player") ?? "";
let limit = PAGE;
let watching = new AbortController();
let noticeTimer = 0;

/** @param {ChatName} chat */
function pane(chat) {
  const root = find(`#${chat}`, HTMLElement);
  const tab = find(`[data-tab=${chat}]`, HTMLButtonElement);
  tab.onclick = () => openTab(chat);
  const hands = handsIn(chat);
  const history = new History(root, hands, () => {
    limit += PAGE;
    watch();
  });
  return { root, tab, history, composer: new Composer(root, hands) };
}

/**
 * @param {ChatName} chat
 * @returns {import("./message.js").Hands & import("./composer.js").Sender}
 */
function handsIn(chat) {
  /**
   * @param {string} path
   * @param {import("./server.js").Fields} fields
   */
  const send = (path, fields) => {
    const { history, composer } = panes[chat];
    const { replyTo } = composer.draft;
    if (replyTo) composer.draft.clear();
    history.follow();
    return act(path, { chat, reply_to: replyTo, ...fields });
  };
  return {
    say: (/** @type {string} */ text) => send("say", { text }),
    edit: (/** @type {number} */ message, /** @type {string} */ text) =>
      act("edit", { chat, message, text }),
    async forward(/** @type {number} */ message) {
      if (await act("forward", { chat, message })) openTab(chat === "group" ? "private" : "group");
    },
    showActions: (/** @type {Message} */ message, /** @type {boolean} */ own) =>
      panes[chat].composer.showActions(message, own),
    launch: (/** @type {number} */ message) => act("launch", { chat, message }),
    launchLatest() {
      const opens = (/** @type {Message} */ { keyboard }) => keyboard?.flat().some((b) => b.opensApp);
      const message = current?.[chat].messages.findLast(opens);
      if (message) act("launch", { chat, message: message.id });
    },
    follow: (/** @type {string} */ url) => act("follow", { url }),
    press: (/** @type {number} */ message, /** @type {string} */ button) =>
      act("press", { chat, message, button }),
    async attach(/** @type {File[]} */ files, /** @type {string} */ compress) {
      const album = files.length > 1 ? Date.now() : "";
      for (const file of files) await send("attach", { file, compress, album });
    },
    showMap: (/** @type {Pin | undefined} */ at = undefined) =>
      map.open({
        round: roundSoFar(),
        km: current?.sightingKm ?? [],
        at,
        send: (position) => send("pin", position),
      }),
  };
}

/**
 * @param {string} path
 * @param {import("./server.js").Fields} fields
 */
async function act(path, fields) {
  try {
    const { notice, openedPrivate, app } = await post(path, { player, ...fields });
    if (notice) notify(notice);
    if (app) openApp(app);
    if (openedPrivate) openTab("private");
    return true;
  } catch (error) {
    notify(explain(error));
    return false;
  }
}

/** @param {string} text */
function notify(text) {
  const notice = find("#notice", HTMLElement);
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = window.setTimeout(() => notice.replaceChildren(), NOTICE_MS);
}

/** The group's messages from the round's photo on, while a round is being played. */
function roundSoFar() {
  if (!current || !["reading", "guessing"].includes(current.phase ?? "")) return [];
  const { messages } = current.group;
  const since = messages.findLastIndex(({ fromBot, kind }) => fromBot && kind === "photo");
  return since < 0 ? [] : messages.slice(since);
}

/** @param {ChatName} chosen */
function openTab(chosen) {
  document.body.dataset.shown = chosen;
  for (const [chat, { tab }] of Object.entries(panes)) tab.ariaPressed = String(chat === chosen);
  panes[chosen].history.follow();
  if (current) show(current);
}

/** @param {string} id */
function playAs(id) {
  player = id;
  for (const { composer } of Object.values(panes)) composer.draft.clear();
  watch();
}

/** @param {Snapshot} snapshot */
function show(snapshot) {
  current = snapshot;
  if (map.isBehind(roundSoFar())) {
    map.dialog.close();
    notify(setting("newRound"));
  }
  const { people, viewer, bank, phase } = snapshot;
  const name = people.find(({ id }) => id === viewer)?.name ?? "";
  for (const chat of /** @type {const} */ (["group", "private"])) {
    const { root, tab, history, composer } = panes[chat];
    const { id, received, commands } = snapshot[chat];
    history.show(snapshot[chat], viewer);
    composer.commands = commands;
    composer.field.placeholder = setting("writeAs", { name });
    if (root.offsetParent) read[id] = received;
    showUnread(find(".unread", HTMLElement, tab), received - (read[id] ?? 0));
  }
  // Nobody has to keep up with the chats of those who look after themselves.
  const unread = (/** @type {import("./types.js").Person} */ { id, received, simulated, source }) =>
    simulated || source || id === viewer ? 0 : received - (read[id] ?? 0);
  showPeople(people.map((each) => ({ ...each, unread: unread(each) })), viewer, playAs);
  sessionStorage.setItem("read", JSON.stringify(read));
  sessionStorage.setItem("player", viewer);

  const summary = { members: people.length, photos: bank, name };
  find("#group-summary", HTMLElement).textContent = setting("groupSummary", summary);
  find("#private-summary", HTMLElement).textContent = setting("privateSummary", summary);
  const step = phase ?? (bank < Number(setting("minPhotos")) ? "preparing" : "idle");
  for (const each of document.querySelectorAll("[data-step]")) {
    each.toggleAttribute("hidden", !each.getAttribute("data-step")?.split(" ").includes(step));
  }
}

/** Follow the chats from now on, in place of any earlier call. */
async function watch() {
  watching.abort();
  const { signal } = (watching = new AbortController());
  /** @type {number | string} */
  let after = "";
  while (!signal.aborted) {
    /** @type {Snapshot | null | undefined} */
    const answer = await get("watch", { player, after, limit }, signal).catch(() => undefined);
    if (signal.aborted) return;
    find("#offline", HTMLElement).hidden = answer !== undefined;
    if (answer) {
      [after, player] = [answer.revision, answer.viewer];
      show(answer);
    } else if (answer === undefined) after = "";
    await new Promise((resume) => setTimeout(resume, answer === undefined ? RETRY_MS : BREATH_MS));
  }
}

openTab("group");
watch();
