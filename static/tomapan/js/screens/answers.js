// A round's answers, each with its points and the reason for them.

import { fold } from "../dictionary/fold.js";
import { POINTS } from "../rules/limits.js";
import { memberAt } from "../rules/roster.js";
import { tally } from "../rules/scoring.js";
import { html, t } from "./html.js";
import { avatar, nameAt, namesAt } from "./parts.js";

/** @import { Cell, Game, Room, Round } from "../rules/types.js" */

/** @type {(room: Room, cell: Cell) => string[]} */
function reasons(room, { status, text, name, doubt, sameAs, points }) {
  if (status === "rejected" && doubt) return [t("why_rejected", tally(doubt))];
  if (status === "unknown") {
    const near = doubt?.nearest ? t("looks_like", { name: doubt.nearest.name }) : "";
    return [t("why_unverified"), near];
  }
  if (!points) return [t(`why_${status.replace("-", "_")}`)];
  const rarity = points === POINTS.alone ? t("why_alone") : t("why_different");
  return [
    name && fold(name) !== fold(text) ? `= ${name}` : "",
    sameAs.length ? t("why_same", { names: namesAt(room, sameAs) }) : rarity,
    doubt ? t(doubt.votes.size ? "why_accepted" : "why_unopposed", tally(doubt)) : "",
  ];
}

/** @type {(room: Room, game: Game, round: Round, me?: number) => unknown} */
export function answerTables(room, game, round, me) {
  const tookPart = (/** @type {Cell} */ { seat }) =>
    round.seals.has(seat) || !memberAt(room, seat).gone;
  const row = (/** @type {Cell} */ cell) =>
    html`<tr class="${cell.status} ${cell.seat === me ? "mine" : ""}">
      <th scope="row">
        <div>${avatar(room, cell.seat)}<bdi>${nameAt(room, cell.seat)}</bdi></div>
      </th>
      <td>
        ${cell.text && html`<bdi class="word">${cell.text}</bdi>`}
        <small>${reasons(room, cell).filter(Boolean).join(" · ")}</small>
      </td>
      <td><b class="points worth-${cell.points}">${cell.points}</b></td>
    </tr>`;
  return html`<div class="answers">
    ${round.table.map(
      (cells, index) =>
        html`<table>
          <caption>
            ${t(`category_${game.categories[index]}`)}
          </caption>
          <tbody>
            ${cells.filter(tookPart).map(row)}
          </tbody>
        </table>`,
    )}
  </div>`;
}
