import { fieldsOf } from "../rules/options.js";
import { tally } from "../rules/scoring.js";
import { awaited } from "../rules/windows.js";
import { hideButton, shownText } from "./answer-actions.js";
import { html, t } from "./html.js";
import { categoryName, nameAt, namesAt, roundBar, waitingFor } from "./parts.js";

/** @import { Cell, Doubt } from "../rules/types.js" */
/** @import { Scene } from "./parts.js" */

/** @param {Scene} scene */
export function voting(scene) {
  const { room, game, round, me, menu } = scene;
  const waiting = awaited(room, game);
  const undecided = round.doubts.filter(({ closed }) => !closed);
  // A class can have dozens. Each phone shows those that it votes on, and then its own.
  const mine = [
    ...undecided.filter(({ voters }) => voters.includes(me)),
    ...undecided.filter(({ authors, voters }) => authors.includes(me) && !voters.includes(me)),
  ];
  const shown = game.options.big && (me !== game.options.leader || mine.length) ? mine : undecided;
  const hint = t(round.appealed ? "appeal_hint" : "vote_hint");
  const view = html`${roundBar(scene, t("vote_title"))}
    <p class="hint">${shown.length ? hint : t("others_vote")}</p>
    <ul class="doubts">
      ${shown.map((doubt) => ballot(scene, doubt))}
    </ul>
    ${!waiting.includes(me) && html`<p class="hint waiting">${waitingFor(room, waiting)}</p>`}
    ${menu}`;
  return { view, news: hint };
}

/** @type {(scene: Scene, doubt: Doubt) => unknown} */
function ballot(scene, doubt) {
  const { player, room, game, round, me } = scene;
  const { category, nearest, authors, challenger, voters, votes } = doubt;
  const field = fieldsOf(game).indexOf(category);
  const cell = /** @type {Cell} */ (round.table[field].find(({ seat }) => seat === authors[0]));
  const option = (/** @type {boolean} */ valid) =>
    html`<button
      class="button ${valid ? "yes" : "no"}"
      aria-pressed=${votes.get(me) === valid}
      onClick=${() => player.move(game, "vote", { doubt: round.doubts.indexOf(doubt), valid })}
    >
      ${t(valid ? "vote_yes" : "vote_no")}
    </button>`;
  const notes = [
    nearest && !cell.hidden && t("looks_like", { name: nearest.name }),
    challenger && t("challenged_by", { name: nameAt(room, challenger) }),
    challenger && cell.status === "valid" && cell.name && t("in_dictionary"),
  ];
  return html`<li class="card">
    <div class="row">
      <p class="hint"><bdi>${categoryName(game, category)}</bdi> · ${namesAt(room, authors)}</p>
      <div class="quiet-actions">${hideButton(scene, field, cell)}</div>
    </div>
    <p class="word"><bdi>${shownText(cell)}</bdi></p>
    <p class="nearest">${notes.filter(Boolean).join(" · ")}</p>
    ${
      voters.includes(me)
        ? html`<div class="votes" role="group" aria-label=${shownText(cell)}>
            ${option(true)}${option(false)}
          </div>`
        : [authors.includes(me) && t("your_word"), t("vote_count", tally(doubt))].map(
            (line) => line && html`<p class="hint">${line}</p>`,
          )
    }
  </li>`;
}
