/** The map on which a pin is chosen. As in Telegram, the pin stays put and the map moves. */

import { coloured, element, find, setting } from "./dom.js";
import { outlines } from "./outlines.js";
import { enlarge } from "./photo.js";
import { placeSearch } from "./search.js";
import { get } from "./server.js";

/** @import { Message, Place, Position } from "./types.js" */

const STREETS = "https://tile.openstreetmap.org/{z}/{x}/{y}.png";
const STREETS_CREDIT = '© <a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>';
const OFFLINE_CREDIT = 'Natural Earth, <a href="https://www.geonames.org/">GeoNames</a>';
const WORLD = { lat: 25, lon: 0, zoom: 2 };
const PIN_ZOOM = 5;
const LABEL_PX = { perLetter: 7, margin: 18, height: 26 };

export class PinMap {
  dialog = find("#map-dialog", HTMLDialogElement);
  sendButton = find("#send-pin", HTMLButtonElement);
  map = L.map("map", { minZoom: 2, maxZoom: 18, zoomControl: false, worldCopyJump: true });
  land = L.layerGroup([], { attribution: OFFLINE_CREDIT }).addTo(this.map);
  towns = L.layerGroup().addTo(this.land);
  marks = L.layerGroup().addTo(this.map);
  /** A pixel can be kilometres wide, so a chosen place's own position is kept. */
  #chosen = L.latLng(WORLD.lat, WORLD.lon);
  #looking = new AbortController();
  /** @type {(position: Position) => void} */
  #send = () => {};

  constructor() {
    const titles = { zoomInTitle: setting("zoomIn"), zoomOutTitle: setting("zoomOut") };
    L.control.zoom(titles).addTo(this.map);
    this.map.attributionControl.setPrefix("Leaflet");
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
    this.clearSearch = placeSearch(this.dialog, (place) => {
      this.#goTo(place, place.zoom);
      this.sendButton.focus();
    });
    this.sendButton.onclick = () => {
      const { lat, lng } = this.#chosen.wrap();
      this.dialog.close();
      this.#send({ lat: Number(lat.toFixed(6)), lon: Number(lng.toFixed(6)) });
    };
    this.#offerStreets();
    const style = { className: "land", interactive: false };
    outlines.then((all) => all.forEach(({ rings }) => L.polygon(rings, style).addTo(this.land)));
  }

  /**
   * @param {object} options
   * @param {Message[]} options.round The group's messages from the round's photo on.
   * @param {Position} [options.at]
   * @param {(position: Position) => void} options.send
   */
  open({ round, at, send }) {
    this.#send = send;
    this.clearSearch();
    this.dialog.showModal();
    this.map.invalidateSize({ pan: false });
    const start = at ?? round.find(({ pin }) => pin)?.pin;
    this.#goTo(start ?? WORLD, start ? PIN_ZOOM : WORLD.zoom);
    this.#mark(round);
    this.#showPhoto(round[0]?.file?.url);
    // On a phone, focus in the search box would cover the map with the keyboard.
    if (matchMedia("(pointer: coarse)").matches) this.map.getContainer().focus();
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

  /** @param {Message[]} round */
  #mark(round) {
    this.marks.clearLayers();
    for (const { pin, fromBot, sender, name } of round) {
      if (!pin) continue;
      const label = coloured(element("span", {}, fromBot ? pin.title : name), sender);
      const mark = marker(pin, label, fromBot ? "mark sighting" : "mark");
      mark.setZIndexOffset(LABEL_PX.height).addTo(this.marks); // over the towns' names
      for (const km of fromBot ? setting("sightingKm").split(" ") : []) {
        const ring = { radius: Number(km) * 1000, className: "range", interactive: false };
        L.circle([pin.lat, pin.lon], ring).addTo(this.marks);
      }
    }
  }

  async #settle() {
    const middle = this.map.getSize().divideBy(2);
    if (this.map.latLngToContainerPoint(this.#chosen).distanceTo(middle) > 2) {
      this.#chosen = this.map.getCenter();
    }
    const { lat, lng: lon } = this.#chosen.wrap();
    find("#map-position", HTMLElement).textContent = `${lat.toFixed(4)}, ${lon.toFixed(4)}`;
    const radius = this.map.distance(this.#chosen, this.map.getBounds().getSouthEast());

    this.#looking.abort();
    this.#looking = new AbortController();
    const seen = await get("look", { lat, lon, radius }, this.#looking.signal).catch(() => null);
    find("#map-label", HTMLElement).textContent = seen?.label ?? "";
    if (seen) this.#label(seen.towns);
  }

  /** @param {Place[]} towns The largest first, which win where names would overlap. */
  #label(towns) {
    this.towns.clearLayers();
    /** @type {L.Bounds[]} */
    const taken = [];
    for (const town of towns) {
      const corner = this.map.latLngToContainerPoint([town.lat, town.lon]);
      const width = town.name.length * LABEL_PX.perLetter + LABEL_PX.margin;
      const box = L.bounds(corner, corner.add([width, LABEL_PX.height]));
      if (taken.some((other) => other.intersects(box))) continue;
      taken.push(box);
      marker(town, element("span", {}, town.name), "town").addTo(this.towns);
    }
  }

  #offerStreets() {
    // OpenStreetMap's servers ask for a referrer.
    const tiles = L.tileLayer(STREETS, { attribution: STREETS_CREDIT, referrerPolicy: "origin" });
    const box = find("#streets", HTMLInputElement);
    box.checked = false;
    box.onchange = () => {
      const [shown, hidden] = box.checked ? [tiles, this.land] : [this.land, tiles];
      this.map.removeLayer(hidden).addLayer(shown);
    };
  }
}

/**
 * @param {Position} position
 * @param {HTMLElement} html
 * @param {string} className
 */
function marker({ lat, lon }, html, className) {
  const icon = L.divIcon({ html, className, iconSize: [0, 0] });
  return L.marker([lat, lon], { icon, interactive: false, keyboard: false });
}
