/** Keeps the marks' names off one another. A name with no room is hidden until the map is closer. */

/** @typedef {{side: number, row: number}} Slot */

const PX = { row: 21, beside: 9, aside: 22 };
/** @type {L.PointTuple} From a dot's centre to its corner. */
const DOT = [6, 6];
/** Those nearest to the dot first, and the right before the left. */
const SLOTS = [0, 1, -1, 2, -2, 3, -3].flatMap((row) => [1, -1].map((side) => ({ side, row })));
/** Around the point of the real place's pin. */
const PIN = { halfWidth: 14, height: 34 };

/** @param {L.Map} map */
export function keepNamesApart(map) {
  let isDue = false;
  map.on("moveend resize layeradd layerremove", () => {
    if (isDue) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      arrange(map.getContainer());
    });
  });
}

/** @param {HTMLElement} container */
function arrange(container) {
  const view = boundsOf(container);
  // All are measured before any is moved, so that the page is laid out once.
  const names = [...container.querySelectorAll(".mark b")]
    .map((name) => {
      const anchor = /** @type {HTMLElement} */ (name.parentElement);
      return { anchor, at: boundsOf(anchor).getTopLeft(), width: boundsOf(name).getSize().x };
    })
    .sort((one, other) => Number(other.anchor.dataset.above) - Number(one.anchor.dataset.above));
  const pins = [...container.querySelectorAll(".pin.real")].map((pin) => boundsOf(pin).getTopLeft());
  const taken = [
    ...[...names.map(({ at }) => at), ...pins].map((at) => L.bounds(at.subtract(DOT), at.add(DOT))),
    ...pins.map(headOf),
    ...[...document.querySelectorAll(".leaflet-control, [data-over-map]")].map(boundsOf),
  ];
  for (const { anchor, at, width } of names) {
    const slot = SLOTS.find((each) => {
      const box = boxIn(each, at, width);
      return (view.contains(box) || !view.contains(at)) && !taken.some((other) => other.overlaps(box));
    });
    anchor.classList.toggle("crowded", !slot);
    if (!slot) continue;
    taken.push(boxIn(slot, at, width));
    const { x, y } = offsetOf(slot);
    const [shift, lead, turn] = [slot.side < 0 ? x - width : x, Math.hypot(x, y), Math.atan2(y, x)];
    const style = { x: `${shift}px`, y: `${y}px`, lead: `${lead}px`, turn: `${turn}rad` };
    for (const [name, value] of Object.entries(style)) anchor.style.setProperty(`--${name}`, value);
  }
}

/**
 * From the dot to the middle of the name's nearer end.
 * @param {Slot} slot
 */
function offsetOf({ side, row }) {
  return L.point(side * (row ? PX.aside : PX.beside), row * PX.row);
}

/**
 * @param {Slot} slot
 * @param {L.Point} dot
 * @param {number} width
 */
function boxIn(slot, dot, width) {
  const [end, half] = [dot.add(offsetOf(slot)), PX.row / 2 - 0.5];
  return L.bounds(end.subtract([0, half]), end.add([slot.side * width, half]));
}

/** @param {L.Point} point A pin's. */
function headOf(point) {
  return L.bounds(point.subtract([PIN.halfWidth, PIN.height]), point.add([PIN.halfWidth, -PX.row / 2]));
}

/** @param {Element} element */
function boundsOf(element) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return L.bounds([left, top], [right, bottom]);
}
