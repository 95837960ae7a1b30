import { render } from "../../../vendor/preact/preact.js";
import { html } from "./html.js";

/**
 * @typedef {object} Screen
 * @property {string} key Changes when the player is somewhere new.
 * @property {unknown} view
 * @property {string} [news] For a screen reader.
 * @property {boolean} [playing] Puts the site's header away.
 */

const FRAME_MS = 50;
const IDLE_MS = 250;

/**
 * Keeps the page showing `current()`.
 * @param {() => Screen} current
 * @returns {() => void} asks for a redraw now
 */
export function stage(current) {
  const root = /** @type {HTMLElement} */ (document.getElementById("game"));
  const news = /** @type {HTMLElement} */ (document.getElementById("news"));
  let shown = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  function draw() {
    clearTimeout(timer);
    const screen = current();
    render(html`<div key=${screen.key} class="screen">${screen.view}</div>`, root);
    document.body.classList.toggle("playing", Boolean(screen.playing));
    if (news.textContent !== (screen.news ?? "")) news.textContent = screen.news ?? "";
    if (screen.key !== shown) {
      const start = root.querySelector("[data-start]") ?? (shown && root.querySelector("h1"));
      if (start instanceof HTMLElement) start.focus({ preventScroll: true });
      scrollTo(0, 0);
      shown = screen.key;
    }
    timer = setTimeout(draw, root.querySelector(".roll") ? FRAME_MS : IDLE_MS);
  }

  const redraw = () => queueMicrotask(draw);
  for (const type of ["click", "input", "submit", "focusout"]) {
    // Not at once: a radio button redrawn between its click and its change springs back.
    root.addEventListener(type, () => setTimeout(draw));
  }
  root.addEventListener("click", ignoreSecondTap, { capture: true });
  root.replaceChildren();
  followKeyboard();
  redraw();
  return redraw;
}

/**
 * "Done" takes the place of STOP, and "Rematch" that of "See the podium".
 * @param {MouseEvent} event
 */
function ignoreSecondTap(event) {
  const replaced = event.target instanceof Element && event.target.closest(".dock, .stop");
  if (replaced && event.detail > 1) event.stopPropagation();
}

/** Safari lays its keyboard over the page instead of making the page shorter. */
function followKeyboard() {
  const { visualViewport: viewport } = window;
  if (!viewport) return;
  const fit = () => {
    const { style } = document.documentElement;
    const zoomed = viewport.scale > 1.01;
    style.setProperty("--visible-height", zoomed ? "100%" : `${viewport.height}px`);
    style.setProperty("--visible-top", zoomed ? "0" : `${viewport.offsetTop}px`);
  };
  viewport.addEventListener("scroll", fit);
  viewport.addEventListener("resize", () => {
    fit();
    if (document.activeElement?.matches(".sheet input")) {
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
  });
}
