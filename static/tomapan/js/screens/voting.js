import { tally } from "../rules/scoring.js";
import { pending } from "../rules/windows.js";
import { html, t } from "./html.js";
import { namesAt, roundBar } from "./parts.js";

/** @import { Doubt } from "../rules/types.js" */
/** @import { Scene } from "./parts.js" */

/** @param {Scene} scene */
export function voting(scene) {
  const { room, game, round, me, menu } = scene;
  const waiting = pending(game);
  const view = html`${roundBar(scene, t("vote_title"))}
    <p class="hint">${t("vote_hint")}</p>
    <ul class="doubts">
      ${round.doubts.map((doubt, index) => ballot(scene, doubt, index))}
    </ul>
    ${
      !waiting.includes(me) &&
      html`<p class="hint waiting">${t("waiting_for", { names: namesAt(room, waiting) })}</p>`
    }
    ${menu}`;
  return { view, news: t("vote_hint") };
}

/** @type {(scene: Scene, doubt: Doubt, index: number) => unknown} */
function ballot({ player, room, game, me }, doubt, index) {
  const { category, text, nearest, authors, votes } = doubt;
  const option = (/** @type {boolean} */ valid) =>
    html`<button
      class="button ${valid ? "yes" : "no"}"
      aria-pressed=${votes.get(me) === valid}
      onClick=${() => player.move(game, "vote", { doubt: index, valid })}
    >
      ${t(valid ? "vote_yes" : "vote_no")}
    </button>`;
  const mine = authors.includes(me);
  return html`<li class="card">
    <p class="hint">${t(`category_${category}`)} · ${namesAt(room, authors)}</p>
    <p class="word"><bdi>${text}</bdi></p>
    ${nearest && html`<p class="nearest">${t("looks_like", { name: nearest.name })}</p>`}
    ${
      game.players.includes(me) && !mine
        ? html`<div class="votes" role="group" aria-label=${text}>
            ${option(true)}${option(false)}
          </div>`
        : [mine && t("your_word"), t("vote_count", tally(doubt))].map(
            (line) => line && html`<p class="hint">${line}</p>`,
          )
    }
  </li>`;
}
