/** The round's claims: shaded on the map, each with a switch to see what remains without it. */

import { arc, hueOf } from "../map/marks.js";
import { html, t } from "./words.js";

/** @import { Chart } from "./chart.js" */
/** @import { Claim, Claims, Round, Shape } from "./types.js" */

/** @type {Set<string>} By round and seat, so that each round starts with all of them on. */
const switchedOff = new Set();

/**
 * Where shades overlap the map is darkest, and so shows where the claims agree.
 * @param {Chart} chart
 * @param {Round} round
 * @param {?Claims} [claims]
 */
export function shade(chart, { id, sighting }, claims) {
  const current = claims?.round === id ? claims : null;
  const shown = current?.heard.filter(({ seat, shape }) => shape && !switchedOff.has(`${id} ${seat}`)) ?? [];
  const fillOpacity = Math.min(0.2, 0.9 / shown.length);
  /** @param {?Shape} shape */
  const outline = (shape) => (shape && "km" in shape ? shape.km.map((km) => arc(sighting, km)) : (shape?.corners ?? []));
  chart.draw("claims", [id, ...shown.map(({ seat, fitted }) => `${seat} ${fitted}`)], () =>
    shown.map(({ seat, shape, fitted }) =>
      L.polygon(outline(shape), {
        className: "claim",
        color: `hsl(${hueOf(seat)} 60% 42%)`,
        weight: 2,
        dashArray: fitted === false ? "4 6" : undefined,
        fill: fitted !== false,
        fillColor: "#e8890c",
        fillOpacity,
        interactive: false,
      }),
    ),
  );
}

/**
 * @param {?Claims | undefined} claims
 * @param {() => void} changed
 */
export function switches(claims, changed) {
  if (!claims) return null;
  const { round, heard, ring } = claims;

  /** @param {Claim} claim */
  function row({ seat, name, text, shape, fitted }) {
    const key = `${round} ${seat}`;
    const flip = () => {
      if (!switchedOff.delete(key)) switchedOff.add(key);
      changed();
    };
    const tint = (/** @type {?HTMLElement} */ node) => void node?.style.setProperty("--hue", hueOf(seat));
    return html`<label key=${key} ref=${tint}>
      <span>${fitted !== null && (fitted ? "✅ " : "❌ ")}<b>${name}</b>: ${text}</span>
      ${shape && html`<input type="checkbox" role="switch" checked=${!switchedOff.has(key)} onChange=${flip} />`}
    </label>`;
  }

  return html`${ring && html`<p class="card">${ring.text}</p>`}
  ${heard.length > 0 &&
  html`<details class="card claims" open>
    <summary>${t("claims", { count: heard.length })}</summary>
    ${heard.map(row)}
  </details>`}`;
}
