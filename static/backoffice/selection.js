// "All" and a count for a form of ticked rows. The form works without them.

/** @param {Element} form */
function enhance(form) {
  const all = form.querySelector("input[data-all]");
  const count = form.querySelector("output");
  if (!(all instanceof HTMLInputElement) || !count) return;
  const boxes = [...form.querySelectorAll("input")].filter(
    (box) => box.type === "checkbox" && box.name && !box.disabled,
  );

  const show = () => {
    const ticked = boxes.filter((box) => box.checked).length;
    count.value = `${ticked}/${boxes.length}`;
    all.checked = ticked > 0 && ticked === boxes.length;
    all.indeterminate = ticked > 0 && !all.checked;
    for (const button of form.querySelectorAll(".bulk button")) {
      button.toggleAttribute("disabled", ticked === 0);
    }
  };
  form.addEventListener("change", ({ target }) => {
    if (target === all) for (const box of boxes) box.checked = all.checked;
    show();
  });
  // Going back restores the ticks without an event.
  addEventListener("pageshow", show);
  all.parentElement?.removeAttribute("hidden");
  show();
}

document.querySelectorAll("form[data-selection]").forEach(enhance);
