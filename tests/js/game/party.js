// Real phones (link, player and rules) around a stand-in relay, on a network that a test spoils.

import { RelayLink } from "../../../static/tomapan/js/play/link.js";
import { Player } from "../../../static/tomapan/js/play/player.js";
import { emptyRoom, follow } from "../../../static/tomapan/js/rules/room.js";
import { memoryStore, shelf } from "./shelf.js";

const CODE = "12345";

class Socket {
  up = [];
  down = [];
  static latest;

  constructor() {
    Socket.latest = this;
  }

  send(text) {
    this.up.push(text);
    this.onSend(text);
  }

  close() {
    this.closed = true;
  }
}

class Phone {
  store = memoryStore();
  slow = false;

  constructor(party, name) {
    Object.assign(this, { party, name });
    this.load();
  }

  load() {
    const link = new RelayLink("", { token: this.name, name: this.name }, () => {});
    const letter = (...wanted) => (this.slow ? undefined : shelf.letter(...wanted));
    const parts = { room: emptyRoom({ code: CODE }), link, store: this.store };
    this.player = new Player({ ...parts, shelf: { ...shelf, letter } });
    this.plugIn();
  }

  plugIn() {
    this.socket = Socket.latest;
    this.socket.onSend = (text) => this.party.onSend(text);
    this.socket.onopen();
  }

  disconnect() {
    if (this.socket.closed) return;
    this.socket.onclose();
    if (this.socket.seat) this.party.append("offline", this.socket.seat);
  }

  reconnect() {
    if (!this.socket.closed) return;
    this.player.link.retryNow();
    this.plugIn();
  }

  reload() {
    this.disconnect();
    this.load();
  }

  upload() {
    while (!this.socket.closed && this.socket.up.length) {
      this.party.receive(this, JSON.parse(this.socket.up.shift()));
    }
  }

  download() {
    while (!this.socket.closed && this.socket.down.length) {
      this.socket.onmessage({ data: JSON.stringify(this.socket.down.shift()) });
    }
    this.player.update();
  }
}

export class Party {
  log = [];
  now = 1_000_000;
  seats = new Map();
  phones = [];
  onSend = () => {};

  constructor(names) {
    globalThis.WebSocket = Socket;
    globalThis.performance = { now: () => this.now - 777_000 };
    globalThis.setTimeout = () => {};
    this.phones = names.map((name) => new Phone(this, name));
    this.settle();
  }

  /** What the whole log means, read once and in order. */
  replay() {
    const room = emptyRoom({ code: CODE });
    follow(room, this.log, shelf);
    return room;
  }

  append(kind, seat, body = {}) {
    const entry = { number: this.log.length + 1, at: this.now, seat, kind, body };
    this.log.push(entry);
    for (const { socket } of this.phones) {
      if (socket.seat) socket.down.push({ type: "entries", entries: [entry] });
    }
  }

  receive({ name, socket }, { type, id, body, after }) {
    const page = () => ({ entries: this.log.slice(after, after + 25), ...this.position });
    if (type === "hello") {
      const known = this.seats.has(name);
      if (!known) this.seats.set(name, { seat: this.seats.size + 1, last_id: 0 });
      this.append(known ? "online" : "joined", this.seats.get(name).seat, known ? {} : { name });
      socket.seat = this.seats.get(name).seat;
      socket.down.push({ type: "welcome", ...this.seats.get(name), ...page() });
    } else if (type === "sync") {
      socket.down.push({ type: "page", ...page() });
    } else if (type === "say" && id > this.seats.get(name).last_id) {
      this.seats.get(name).last_id = id;
      this.append("said", socket.seat, body);
    }
  }

  get position() {
    return { last: this.log.length, now: this.now };
  }

  ping() {
    for (const { socket } of this.phones) {
      if (socket.seat) socket.down.push({ type: "ping", entries: [], ...this.position });
    }
  }

  /** Lets everything in flight arrive, and whatever that causes. */
  settle() {
    const busy = ({ socket }) => !socket.closed && socket.up.length + socket.down.length > 0;
    do {
      for (const phone of this.phones) phone.upload();
      for (const phone of this.phones) phone.download();
    } while (this.phones.some(busy));
  }

  wait(seconds) {
    this.now += seconds * 1000;
    this.settle();
  }
}
