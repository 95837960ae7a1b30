/** A map of streets, or of the bundled outlines and towns' names while the tiles do not come. */

import { element } from "./dom.js";
import { label } from "./marks.js";
import { keepNamesApart } from "./names.js";
import { outlines } from "./outlines.js";

/**
 * @typedef {{lat: number, lon: number}} Position
 * @typedef {Position & {name: string, detail: string, zoom: number}} Place
 * @typedef {{tiles: string, credit: string, outlines: string}} Sources From miniapp/basemap.py.
 */

const OFFLINE_CREDIT = 'Natural Earth, <a href="https://www.geonames.org/">GeoNames</a>';
const LABEL_PX = { perLetter: 7, margin: 18, height: 26 };
const TILES_PATIENCE_MS = 4000;
const SETTLE_MS = 200;

export class BaseMap {
  #land = L.layerGroup();
  #towns = L.layerGroup();
  #offline = L.layerGroup([this.#land, this.#towns], { attribution: OFFLINE_CREDIT });
  #settling = 0;

  /**
   * @param {HTMLElement} container
   * @param {object} options
   * @param {Sources} options.sources
   * @param {L.Control.ZoomOptions} options.titles
   * @param {(centre: Position, km: number) => Promise<Place[]>} options.towns The largest first.
   */
  constructor(container, { sources, titles, towns }) {
    this.sources = sources;
    this.findTowns = towns;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.map = L.map(container, {
      minZoom: 1,
      maxZoom: 19,
      zoomControl: false,
      zoomSnap: 0.5,
      zoomAnimation: !still,
      fadeAnimation: !still,
      maxBounds: L.latLngBounds([-89, -300], [89, 300]),
    });
    L.control.zoom({ ...titles, position: "bottomright" }).addTo(this.map);
    this.map.attributionControl.setPrefix("Leaflet");
    // Under the tiles, so that those that do come are seen.
    this.map.createPane("land").style.zIndex = "150";
    this.map.createPane("towns").style.zIndex = "160";
    this.map.on("moveend", () => this.#refreshOffline());
    keepNamesApart(this.map);
    if (sources.tiles) this.#addStreets();
    else this.#offline.addTo(this.map);
  }

  #addStreets() {
    const { tiles: url, credit: attribution } = this.sources;
    // OpenStreetMap's servers ask for a referrer, which the site's own policy would strip.
    const tiles = L.tileLayer(url, { attribution, maxZoom: 19, referrerPolicy: "origin" });
    let [failed, patience] = [false, 0];
    const fallBack = () => {
      if (this.map.hasLayer(this.#offline)) return;
      this.#offline.addTo(this.map);
      this.#refreshOffline();
    };
    tiles.on("loading", () => {
      failed = false;
      clearTimeout(patience);
      patience = window.setTimeout(fallBack, TILES_PATIENCE_MS);
    });
    tiles.on("tileerror", () => {
      failed = true;
      fallBack();
    });
    tiles.on("load", () => {
      clearTimeout(patience);
      const missing = tiles.getContainer()?.querySelector("img:not(.leaflet-tile-loaded)");
      if (!failed && !missing) this.#offline.remove();
    });
    addEventListener("online", () => this.map.hasLayer(this.#offline) && tiles.redraw());
    tiles.addTo(this.map);
  }

  #refreshOffline() {
    if (!this.map.hasLayer(this.#offline)) return;
    this.#drawLand();
    clearTimeout(this.#settling);
    this.#settling = window.setTimeout(() => this.#nameTowns(), SETTLE_MS);
  }

  async #drawLand() {
    const all = await outlines(this.sources.outlines);
    if (this.#land.getLayers().length) return;
    const style = { className: "land", interactive: false, pane: "land" };
    for (const { rings, bounds } of all) {
      L.polygon(rings, style).addTo(this.#land);
      // The map runs on past the antimeridian, so that a round can straddle it.
      const turn = bounds.getWest() > 60 ? -360 : bounds.getEast() < -60 ? 360 : 0;
      const beyond = rings.map((ring) => ring.map(([lat, lon]) => L.latLng(lat, lon + turn)));
      if (turn) L.polygon(beyond, style).addTo(this.#land);
    }
  }

  async #nameTowns() {
    const [centre, turn] = [this.map.getCenter(), this.#settling];
    const km = this.map.distance(centre, this.map.getBounds().getSouthEast()) / 1000;
    const { lat, lng: lon } = centre.wrap();
    const towns = await this.findTowns({ lat, lon }, km).catch(() => null);
    if (!towns || turn !== this.#settling) return;
    this.#towns.clearLayers();
    /** @type {L.Bounds[]} */
    const taken = [];
    for (const town of towns.map((each) => beside({ lat, lon: centre.lng }, each))) {
      const corner = this.map.latLngToContainerPoint([town.lat, town.lon]);
      const width = town.name.length * LABEL_PX.perLetter + LABEL_PX.margin;
      const box = L.bounds(corner, corner.add([width, LABEL_PX.height]));
      if (taken.some((other) => other.intersects(box))) continue;
      taken.push(box);
      label(town, element("span", {}, town.name), "town", { pane: "towns" }).addTo(this.#towns);
    }
  }
}

/**
 * The same place, on the copy of the world in which it is nearest to `anchor`.
 * @template {Position} T
 * @param {Position} anchor
 * @param {T} place
 * @returns {T}
 */
export function beside(anchor, place) {
  return { ...place, lon: place.lon + 360 * Math.round((anchor.lon - place.lon) / 360) };
}
