/** The map on which a pin is chosen. As in Telegram, the pin stays put and the map moves. */

import { BaseMap } from "../map/base.js";
import { hueOf, mark, sighting } from "../map/marks.js";
import { placeSearch } from "../map/search.js";
import { find, setting } from "./dom.js";
import { enlarge } from "./photo.js";
import { explain, get } from "./server.js";

/** @import { Message, Position } from "./types.js" */

const WORLD = { lat: 25, lon: 0, zoom: 2 };
const PIN_ZOOM = 5;

export class PinMap {
  dialog = find("#map-dialog", HTMLDialogElement);
  sendButton = find("#send-pin", HTMLButtonElement);
  base = new BaseMap(find("#map", HTMLElement), {
    sources: {
      tiles: find("#settings", HTMLElement).dataset.tiles ?? "",
      credit: setting("credit"),
      outlines: setting("outlines"),
    },
    titles: { zoomInTitle: setting("zoomIn"), zoomOutTitle: setting("zoomOut") },
    towns: async (centre, km) => (await get("look", { ...centre, radius: km * 1000 })).towns,
  });
  map = this.base.map;
  marks = L.layerGroup().addTo(this.map);
  /** A pixel can be kilometres wide, so a chosen place's own position is kept. */
  #chosen = L.latLng(WORLD.lat, WORLD.lon);
  #looking = new AbortController();
  /** @type {(position: Position) => void} */
  #send = () => {};
  /** @type {number | undefined} The photo of the round in which it was opened. */
  #photo;

  constructor() {
    // Zooming about the pointer would drag the pin off its place.
    Object.assign(this.map.options, { scrollWheelZoom: "center", touchZoom: "center" });
    this.map.on("click", ({ latlng }) => {
      this.#chosen = latlng;
      this.map.panTo(latlng);
    });
    this.map.on("moveend", () => this.#settle());
    this.map.on("keypress", ({ originalEvent: { key, target } }) => {
      if (key === "Enter" && target === this.map.getContainer()) this.sendButton.click();
    });
    this.clearSearch = placeSearch(this.dialog, {
      search: async (text) => (await get("search", { text })).places,
      choose: (place) => {
        this.#goTo(place, place.zoom);
        this.sendButton.focus();
      },
      whyNone: (error) => (error ? explain(error) : setting("nothingFound")),
    });
    this.sendButton.onclick = () => {
      const { lat, lng } = this.#chosen.wrap();
      this.dialog.close();
      this.#send({ lat: Number(lat.toFixed(6)), lon: Number(lng.toFixed(6)) });
    };
  }

  /**
   * @param {object} options
   * @param {Message[]} options.round The group's messages from the round's photo on.
   * @param {number[]} options.km The ring around its sighting.
   * @param {Position} [options.at]
   * @param {(position: Position) => void} options.send
   */
  open({ round, km, at, send }) {
    this.#send = send;
    this.#photo = round[0]?.id;
    this.clearSearch();
    this.dialog.showModal();
    this.map.invalidateSize({ pan: false });
    const start = at ?? round.find(({ pin }) => pin)?.pin;
    this.#goTo(start ?? WORLD, start ? PIN_ZOOM : WORLD.zoom);
    this.#mark(round, km);
    this.#showPhoto(round[0]?.file?.url);
    // On a phone, focus in the search box would cover the map with the keyboard.
    if (matchMedia("(pointer: coarse)").matches) this.map.getContainer().focus();
  }

  /**
   * Whether it is open on an earlier round than this, in which its pin would now count.
   * @param {Message[]} round
   */
  isBehind([photo]) {
    return Boolean(this.dialog.open && this.#photo && photo && photo.id !== this.#photo);
  }

  /**
   * @param {Position} position
   * @param {number} zoom
   */
  #goTo({ lat, lon }, zoom) {
    this.#chosen = L.latLng(lat, lon);
    this.map.setView(this.#chosen, zoom, { animate: false });
  }

  /** @param {string} [url] */
  #showPhoto(url) {
    const button = find("#round-photo", HTMLButtonElement);
    button.hidden = !url;
    if (!url) return;
    find("img", HTMLImageElement, button).src = url;
    button.onclick = () => enlarge(url);
  }

  /**
   * @param {Message[]} round
   * @param {number[]} km
   */
  #mark(round, km) {
    this.marks.clearLayers();
    for (const { pin, fromBot, sender, name } of round) {
      if (!pin) continue;
      const drawn = fromBot ? sighting(pin, km, pin.title) : mark(pin, name, { hue: hueOf(sender) });
      drawn.addTo(this.marks);
    }
  }

  async #settle() {
    const middle = this.map.getSize().divideBy(2);
    if (this.map.latLngToContainerPoint(this.#chosen).distanceTo(middle) > 2) {
      this.#chosen = this.map.getCenter();
    }
    const { lat, lng: lon } = this.#chosen.wrap();
    find("#map-position", HTMLElement).textContent = `${lat.toFixed(4)}, ${lon.toFixed(4)}`;

    this.#looking.abort();
    this.#looking = new AbortController();
    const seen = await get("look", { lat, lon, radius: 0 }, this.#looking.signal).catch(() => null);
    find("#map-label", HTMLElement).textContent = seen?.label ?? "";
  }
}
