/** What is drawn on a map. Each function gives a layer, for its caller to add and remove. */

import { element } from "./dom.js";

/** @import { Position } from "./base.js" */

const HUES = [8, 152, 212, 32, 282, 182, 332, 92];
const EARTH_KM = 6371.0088;
const RADIAN = Math.PI / 180;

/**
 * Ids are consecutive, so neighbours get different colours.
 * @param {string | number} id
 */
export function hueOf(id) {
  return String(HUES[Number(BigInt(id) % BigInt(HUES.length))]);
}

/**
 * A dot with a name beside it. Where names crowd, those `above` the others get room first.
 * @param {Position} position
 * @param {string} text
 * @param {{hue?: string, kind?: string, above?: number}} [look]
 */
export function mark(position, text, { hue = "0", kind = "", above = 0 } = {}) {
  const tag = element("span", {}, text && element("b", {}, text));
  tag.dataset.above = String(above);
  tag.style.setProperty("--hue", hue);
  return label(position, tag, `mark ${kind}`, { zIndexOffset: above });
}

/**
 * The last sighting, and the ring around it in which the photo was taken.
 * @param {Position} centre
 * @param {number[]} km The ring's inner and outer radius.
 * @param {string} title
 */
export function sighting(centre, km, title) {
  const rings = km.map((radius) => arc(centre, radius));
  const ring = L.polygon(rings, { className: "range", interactive: false });
  return L.featureGroup([ring, mark(centre, title, { kind: "sighting", above: -1000 })]);
}

/**
 * The points at a true distance from a centre, between two bearings. `L.circle` only comes close.
 * @param {Position} centre
 * @param {number} km
 */
export function arc({ lat, lon }, km, fromDeg = 0, toDeg = 360) {
  const [sin, cos] = [Math.sin(lat * RADIAN), Math.cos(lat * RADIAN)];
  const [across, along] = [Math.sin(km / EARTH_KM), Math.cos(km / EARTH_KM)];
  const steps = Math.ceil((toDeg - fromDeg) / 2);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const bearing = (fromDeg + ((toDeg - fromDeg) * step) / steps) * RADIAN;
    const height = sin * along + cos * across * Math.cos(bearing);
    const turn = Math.atan2(Math.sin(bearing) * across * cos, along - sin * height);
    return L.latLng(Math.asin(height) / RADIAN, lon + turn / RADIAN);
  });
}

/**
 * @param {Position} position
 * @param {HTMLElement} html
 * @param {string} className
 * @param {L.MarkerOptions} [options]
 */
export function label({ lat, lon }, html, className, options) {
  const icon = L.divIcon({ html, className, iconSize: [0, 0] });
  return L.marker([lat, lon], { icon, interactive: false, keyboard: false, ...options });
}
