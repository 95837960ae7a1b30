/** The countries' outlines, and the little maps that are drawn from them for pins in the chat. */

import { setting } from "./dom.js";

/** @typedef {[lat: number, lon: number][]} Ring */
/** @typedef {{rings: Ring[], bounds: L.LatLngBounds}} Outline */

const SVG = "http://www.w3.org/2000/svg";
const SKETCH = { width: 280, height: 96, zoom: 4 };

/** @type {Promise<Outline[]>} */
export const outlines = fetch(setting("outlines"))
  .then((response) => response.json())
  .then((world) => Reflect.get(window, "topojson").feature(world, world.objects.countries))
  .then((/** @type {GeoJSON.FeatureCollection} */ countries) =>
    countries.features.flatMap(({ geometry }) => polygonsOf(geometry)).flatMap(flattened),
  );

/** @param {GeoJSON.Geometry} geometry */
function polygonsOf(geometry) {
  if (geometry.type === "Polygon") return [geometry.coordinates];
  return geometry.type === "MultiPolygon" ? geometry.coordinates : [];
}

/**
 * The data is for a sphere. On a flat map, what crosses the antimeridian is drawn at both edges.
 * @param {GeoJSON.Position[][]} polygon
 * @returns {Outline[]}
 */
function flattened(polygon) {
  const rings = polygon.map(unbroken);
  const bounds = L.latLngBounds(rings.flat());
  const turn = bounds.getWest() < -180 ? 360 : bounds.getEast() > 180 ? -360 : 0;
  if (!turn) return [{ rings, bounds }];
  /** @type {Ring[]} */
  const copy = rings.map((ring) => ring.map(([lat, lon]) => [lat, lon + turn]));
  return [{ rings, bounds }, { rings: copy, bounds: L.latLngBounds(copy.flat()) }];
}

/**
 * @param {GeoJSON.Position[]} ring
 * @returns {Ring}
 */
function unbroken(ring) {
  let previous = ring[0][0];
  return ring.map(([lon, lat]) => {
    previous = lon + 360 * Math.round((previous - lon) / 360);
    return [lat, previous];
  });
}

/** @param {import("./types.js").Position} centre */
export function sketch({ lat, lon }) {
  const { width, height, zoom } = SKETCH;
  const projection = L.CRS.EPSG3857;
  /** @param {L.LatLngTuple} point */
  const project = (point) => projection.latLngToPoint(L.latLng(point), zoom);
  const corner = project([lat, lon]).subtract([width / 2, height / 2]);
  const view = L.latLngBounds(
    projection.pointToLatLng(corner, zoom),
    projection.pointToLatLng(corner.add([width, height]), zoom),
  );
  const frame = L.bounds([-2, -2], [width + 2, height + 2]);

  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  svg.setAttribute("class", "sketch");
  svg.ariaHidden = "true";
  const land = svg.appendChild(document.createElementNS(SVG, "path"));
  const pin = svg.appendChild(document.createElementNS(SVG, "use"));
  const box = { href: "#icon-pin", x: width / 2 - 16, y: height / 2 - 29, width: 32, height: 32 };
  for (const [name, value] of Object.entries(box)) pin.setAttribute(name, String(value));

  outlines.then((all) => {
    const paths = all
      .filter(({ bounds }) => bounds.intersects(view))
      .flatMap(({ rings }) => rings)
      .map((ring) => ring.map((point) => project(point).subtract(corner)))
      .map((ring) => L.PolyUtil.clipPolygon(ring, frame))
      .filter((ring) => ring.length)
      .map((ring) => `M${ring.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`);
    land.setAttribute("d", paths.join(""));
  });
  return svg;
}
