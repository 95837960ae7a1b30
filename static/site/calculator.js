/** The score calculator. Its figures come from the page, which has them from the game's rules. */

const form = /** @type {HTMLFormElement} */ (document.getElementById("calculator"));
const { distance, unit, slider, number, scale, isClosest, isFirst, total } = form;
const format = new Intl.NumberFormat(document.documentElement.lang, { useGrouping: true }).format;

/** @param {string} name */
const figure = (name) => Number(form.dataset[name]);

/**
 * @param {number} metres
 * @returns {Record<string, number>}
 */
function score(metres) {
  const isHit = metres <= figure("hitMetres");
  const guesses = figure("efficiencyGuesses");
  /** @param {number} points */
  const discounted = (points) => Math.round((points * guesses) / (guesses + number.valueAsNumber - 1));
  return {
    base: discounted(figure("base") * (isHit ? 1 : Math.exp(-metres / (scale.value * 1000)))),
    hit: isHit ? discounted(figure("hit")) : 0,
    first: isHit && isFirst.checked ? figure("first") : 0,
    closest: isClosest.checked ? figure("closest") : 0,
  };
}

/** @param {Event} [event] */
function update(event) {
  if (event?.target === slider) {
    const metres = Number((10 ** slider.valueAsNumber).toPrecision(2));
    unit.value = metres < 1000 ? 1 : 1000;
    distance.value = metres / unit.value;
  }
  const metres = distance.valueAsNumber * unit.value;
  const valid = form.checkValidity();
  if (valid && event?.target !== slider) slider.value = Math.log10(Math.max(metres, 1));
  slider.ariaValueText = `${distance.value} ${unit.selectedOptions[0].text}`;

  const points = score(metres);
  isFirst.disabled = metres > figure("hitMetres");
  total.value = valid ? format(Object.values(points).reduce((sum, part) => sum + part)) : "–";
  for (const [name, part] of Object.entries(points)) {
    form.querySelector(`[data-part=${name}]`)?.replaceChildren(valid && part ? format(part) : "–");
  }
  form.querySelector(".problem")?.toggleAttribute("hidden", valid);
}

form.addEventListener("input", update);
form.addEventListener("submit", (event) => event.preventDefault());
update();
