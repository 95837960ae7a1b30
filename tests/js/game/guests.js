// Guests in a real room: the phone's own link, player and rules, without its screens.
// The first five reload in the middle of every round; of the others, every third invents a word.
// After every game, each prints the points as it sees them.
//
//   node --experimental-websocket guests.js SOCKET_URL CODE GAMES NAME...

import { RelayLink } from "../../../static/tomapan/js/play/link.js";
import { Player } from "../../../static/tomapan/js/play/player.js";
import { randomHex } from "../../../static/tomapan/js/play/secrets.js";
import { emptyRoom } from "../../../static/tomapan/js/rules/room.js";
import { memberAt } from "../../../static/tomapan/js/rules/roster.js";
import { standings } from "../../../static/tomapan/js/rules/scoring.js";
import { lastRound } from "../../../static/tomapan/js/rules/windows.js";
import { dictionary, memoryStore, shelf } from "./shelf.js";

const LONGEST_MS = 15 * 60_000;
const RELOADERS = 5;
const [url, code, games, ...names] = process.argv.slice(2);

class Guest {
  token = randomHex(32);
  store = memoryStore();
  reloadedIn = new Set();
  finished = new Set();

  constructor(name, index) {
    this.reloads = index < RELOADERS;
    this.invents = !this.reloads && index % 3 === 2;
    this.name = name;
    this.load();
  }

  load() {
    const link = new RelayLink(url, { token: this.token, name: this.name }, () => {});
    this.player = new Player({ room: emptyRoom({ code }), link, shelf, store: this.store });
  }

  /** Only what the phone stored is left, as when a page is closed. */
  reload() {
    const { link } = this.player;
    const { setTimeout } = globalThis;
    globalThis.setTimeout = () => {}; // a closed page does not reconnect
    link.drop();
    globalThis.setTimeout = setTimeout;
    this.load();
  }

  act() {
    const { player } = this;
    const { link, room } = player;
    if (link.status === "refused") throw new Error(`${this.name} was refused: ${link.refusal}`);
    player.update();
    const { game } = room;
    if (!game || link.status !== "online" || link.journal.behind) return;
    const { phase, number, doubts } = lastRound(game);
    if (game.over) this.report(game);
    else if (phase === "writing") this.write(game, `${game.id} ${number}`);
    else if (phase === "results") player.move(game, "ready");
    else if (phase === "voting") {
      const doubt = doubts.findIndex((d) => d.voters.includes(link.seat) && !d.votes.has(link.seat));
      if (doubt >= 0) player.move(game, "vote", { doubt, valid: (doubt + link.seat) % 3 > 0 });
    }
  }

  /** One answer a turn, as a person would. */
  write(game, round) {
    const index = this.player.sheet(game).answers.indexOf("");
    if (index === 3 && this.reloads && !this.reloadedIn.has(round)) {
      this.reloadedIn.add(round);
      this.reload();
    } else if (index === 3 && this.invents) {
      this.player.write(game, index, `${lastRound(game).letter}qqxz ${this.player.link.seat}`);
    } else if (index >= game.categories.length) {
      this.player.write(game, index, `${lastRound(game).letter}ventura ${this.player.link.seat}`);
    } else if (index >= 0) {
      const { ranked } = dictionary(game.categories[index], lastRound(game).letter);
      this.player.write(game, index, ranked[this.player.link.seat % ranked.length].name);
    }
  }

  report(game) {
    if (this.finished.has(game.id)) return;
    this.finished.add(game.id);
    const { room } = this.player;
    const rows = standings(game).map(({ seat, points }) => [memberAt(room, seat).name, points]);
    const seen = { game: this.finished.size, reloads: this.reloadedIn.size };
    console.log(JSON.stringify({ ...seen, points: Object.fromEntries(rows) }));
  }
}

const guests = names.map((name, index) => new Guest(name, index));
setInterval(() => {
  for (const guest of guests) guest.act();
  if (guests.every(({ finished }) => finished.size === Number(games))) process.exit(0);
}, 50);
setTimeout(() => process.exit(1), LONGEST_MS);
