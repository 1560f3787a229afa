// The controls that choose how the field looks.
/* global element, radios */
/* exported connectViewControls */
"use strict";

/** @param {Stage} stage */
function connectViewControls(stage) {
  const view = radios("view");
  const grid = element("grid", HTMLInputElement);
  const fit = element("fit", HTMLInputElement);
  const size = element("cell-size", HTMLInputElement);
  // Not read from the slider, which shows the size in force: the text view may raise that.
  /** @type {number | null} */
  let chosenSize = null;
  const apply = () => stage.setLook(view.value, grid.checked, chosenSize);
  const chooseSize = () => {
    chosenSize = fit.checked ? null : size.valueAsNumber;
    apply();
  };

  for (const input of [...view, grid]) input.addEventListener("change", apply);
  fit.addEventListener("change", chooseSize);
  size.addEventListener("input", () => {
    fit.checked = false;
    chooseSize();
  });
  stage.addEventListener("layout", () => {
    size.valueAsNumber = Math.round(stage.cellSize);
    element("cell-size-value", HTMLElement).textContent = `${Number(stage.cellSize.toFixed(1))} px`;
  });
  apply();
}
