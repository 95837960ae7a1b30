/** A round on the map: the sighting, the guesses, the pin being placed, and then the answer. */

import { BaseMap, beside } from "../map/base.js";
import { element, find } from "../map/dom.js";
import { hueOf, label, mark, sighting } from "../map/marks.js";
import { facts, t } from "./words.js";

/** @import { Place } from "../map/base.js" */
/** @import { Answer, Position, Ring, Round } from "./types.js" */

/** @type {L.FitBoundsOptions} */
const ROOM_FOR_NAMES = { paddingTopLeft: [70, 45], paddingBottomRight: [100, 40], maxZoom: 16 };
/** @type {L.FitBoundsOptions} */
const BELOW_THE_SEARCH = { paddingTopLeft: [0, 56] };

export class Chart {
  #pane = find("#map", HTMLElement);
  /** @type {Map<string, {drawnFrom: string, layer: L.Layer}>} */
  #layers = new Map();
  /** @type {Position} */
  #anchor = { lat: 0, lon: 0 };
  /** @type {?() => void} Frames what matters, until the person moves the map themselves. */
  #frame = null;
  #framed = "";

  /**
   * @param {object} options
   * @param {(centre: Position, km: number) => Promise<Place[]>} options.towns
   * @param {(position: Position) => void} options.tapped
   */
  constructor({ towns, tapped }) {
    const titles = { zoomInTitle: t("zoomIn"), zoomOutTitle: t("zoomOut") };
    this.map = new BaseMap(this.#pane, { sources: facts.map, titles, towns }).map;
    /** @param {L.LatLng} at */
    const tap = (at) => tapped({ lat: at.lat, lon: at.wrap().lng });
    this.map.on("click", ({ latlng }) => tap(latlng));
    this.map.on("keypress", ({ originalEvent: { key, target } }) => {
      if (key === "Enter" && target === this.#pane) tap(this.map.getCenter());
    });
    for (const touch of ["pointerdown", "wheel", "keydown"]) {
      this.#pane.addEventListener(touch, () => (this.#frame = null), { passive: true });
    }
    // Leaflet takes the focus on a click, which a browser may mistake for the keyboard's doing.
    for (const type of ["pointerdown", "keydown", "blur"]) {
      this.#pane.addEventListener(type, () => this.#pane.classList.toggle("pointed", type === "pointerdown"));
    }
    new ResizeObserver(() => {
      // Without panning: the panel grows under a finger that is about to tap again.
      this.map.invalidateSize({ pan: false });
      this.#frame?.();
    }).observe(this.#pane);
  }

  /**
   * @param {Round} round
   * @param {?Position} pin
   * @param {?Ring} ring The winning one, with Topos mode's results.
   */
  show(round, pin, ring) {
    const { sighting: seen, answer, players, you } = round;
    this.#anchor = seen;
    this.#keepInView(round, ring);
    this.draw("sighting", seen, () => [sighting(seen, seen.km, t("sighting"))]);
    this.draw("guesses", !answer && [players, you?.guesses], () => this.#guesses(round));
    this.draw("answer", answer && { answer, ring }, (shown) => this.#answer(shown.answer, ring, you?.seat));
    this.draw("pin", pin, (at) => [label(this.near(at), element("span"), "pin", { zIndexOffset: 3000 })]);
  }

  /**
   * Keeps a named layer in step with some data, and draws it again only when that has changed.
   * @template T
   * @param {string} name
   * @param {T | null | false} data With none, the layer is empty.
   * @param {(data: T) => L.Layer[]} make
   */
  draw(name, data, make) {
    const [drawnFrom, old] = [JSON.stringify(data), this.#layers.get(name)];
    if (old?.drawnFrom === drawnFrom) return;
    old?.layer.remove();
    const layer = L.layerGroup(data ? make(data) : []).addTo(this.map);
    this.#layers.set(name, { drawnFrom, layer });
  }

  /**
   * On the sighting's side of the antimeridian.
   * @param {Position} position
   */
  near(position) {
    return beside(this.#anchor, position);
  }

  /** @param {Place} place */
  goTo(place) {
    const { lat, lon } = this.near(place);
    this.#frame = null;
    // The outlines have nothing to show from closer up.
    const hasStreets = this.#pane.querySelector(".leaflet-tile-loaded");
    this.map.setView([lat, lon], Math.min(place.zoom, hasStreets ? 19 : 10), { animate: false });
  }

  /**
   * @param {Round} round
   * @param {?Ring} ring
   */
  #keepInView({ id, sighting: seen, answer }, ring) {
    const subject = `${id} ${Boolean(answer)}`;
    if (subject === this.#framed) return;
    this.#framed = subject;
    const bounds = answer ? this.#around(answer, ring) : sighting(seen, seen.km, "").getBounds();
    const room = answer ? ROOM_FOR_NAMES : BELOW_THE_SEARCH;
    this.#frame = () => this.map.fitBounds(bounds, { ...room, animate: false });
    this.#frame();
  }

  /**
   * With no guesses the sighting stands in, since a lone point says nothing of where it is.
   * @param {Answer} answer
   * @param {?Ring} ring
   */
  #around(answer, ring) {
    const guesses = answer.results.flatMap(({ seat, best }) => [best ?? [], ring?.finals[seat]?.at ?? []].flat());
    const bounds = this.#latLng(answer).toBounds(2 * (ring?.metres ?? 0));
    for (const each of guesses.length ? guesses : [this.#anchor]) bounds.extend(this.#latLng(each));
    return bounds;
  }

  /** @param {Round} round */
  #guesses({ players, you }) {
    const others = players.filter(({ seat }) => seat !== you?.seat);
    return [
      ...others.flatMap(({ seat, name, guesses }) =>
        guesses.map((guess, index) => {
          const isLast = index === guesses.length - 1;
          const look = { hue: hueOf(seat), kind: isLast ? "" : "earlier" };
          return mark(this.near(guess), isLast ? name : "", look);
        }),
      ),
      ...(you?.guesses ?? []).map((guess, index) =>
        mark(this.near(guess), `${t("you")} ${index + 1}`, { kind: "own", above: 1000 + index }),
      ),
    ];
  }

  /**
   * @param {Answer} answer
   * @param {?Ring} ring
   * @param {number} [own] The seat whose name gets room first.
   */
  #answer(answer, ring, own) {
    const guesses = answer.results.flatMap(({ seat, name, best }, rank) => {
      if (!best) return [];
      const [look, last] = [{ hue: hueOf(seat), above: seat === own ? 1000 : -rank }, ring?.finals[seat]?.at];
      if (!last || (last.lat === best.lat && last.lon === best.lon)) return this.#miss(answer, best, name, look);
      return [
        ...this.#miss(answer, last, t("lastOf", { name }), { ...look, kind: "last" }),
        ...this.#miss(answer, best, t("bestOf", { name }), look),
      ];
    });
    const centre = this.#latLng(answer);
    const circle = ring && L.circle(centre, { className: "ring", radius: ring.metres, color: "#d7263d", weight: 5, fill: false, interactive: false });
    const flag = label(this.near(answer), element("span"), "pin real", { zIndexOffset: 2000 });
    return [...guesses, ...(circle ? [circle] : []), flag];
  }

  /**
   * A guess, and its line to the real place.
   * @param {Position} place
   * @param {Position} guess
   * @param {string} text
   * @param {{hue: string, above: number, kind?: string}} look
   */
  #miss(place, guess, text, look) {
    const ends = [this.#latLng(guess), this.#latLng(place)];
    const line = L.polyline(ends, { className: "miss", color: `hsl(${look.hue} 60% 48%)`, interactive: false });
    // So that the style sheet can draw it in without knowing its length.
    line.on("add", () => line.getElement()?.setAttribute("pathLength", "1"));
    return [line, mark(this.near(guess), text, look)];
  }

  /** @param {Position} position */
  #latLng(position) {
    const { lat, lon } = this.near(position);
    return L.latLng(lat, lon);
  }
}
