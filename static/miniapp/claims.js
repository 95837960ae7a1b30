/** The round's claims: shaded on the map, each with a switch to see what remains without it. */

import { hueOf } from "../map/marks.js";
import { html, t } from "./words.js";

/** @import { Chart } from "./chart.js" */
/** @import { Claim, Claims, Round } from "./types.js" */

/** @type {Set<string>} By round and seat, so that each round starts with all of them on. */
const switchedOff = new Set();

/**
 * Where shades overlap the map is darkest, and so shows where the claims agree.
 * @param {Chart} chart
 * @param {Round} round
 * @param {?Claims} [claims]
 */
export function shade(chart, { id }, claims) {
  const current = claims?.round === id ? claims : null;
  const shown = current?.heard.filter(({ seat, outline }) => outline.length && !switchedOff.has(`${id} ${seat}`)) ?? [];
  const fillOpacity = Math.min(0.2, 0.9 / shown.length);
  chart.draw("claims", [id, ...shown.map(({ seat, fitted }) => `${seat} ${fitted}`)], () =>
    shown.map(({ seat, outline, fitted }) =>
      L.polygon(outline, {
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
  function row({ seat, name, text, outline, fitted }) {
    const key = `${round} ${seat}`;
    const flip = () => {
      if (!switchedOff.delete(key)) switchedOff.add(key);
      changed();
    };
    const tint = (/** @type {?HTMLElement} */ node) => void node?.style.setProperty("--hue", hueOf(seat));
    return html`<label key=${key} ref=${tint}>
      <span>${fitted !== null && (fitted ? "✅ " : "❌ ")}<b>${name}</b>: ${text}</span>
      ${outline.length > 0 && html`<input type="checkbox" role="switch" checked=${!switchedOff.has(key)} onChange=${flip} />`}
    </label>`;
  }

  return html`${ring && html`<p class="card">${ring.text}</p>`}
  ${heard.length > 0 &&
  html`<details class="card claims" open>
    <summary>${t("claims", { count: heard.length })}</summary>
    ${heard.map(row)}
  </details>`}`;
}
