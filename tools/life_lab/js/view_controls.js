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
  const apply = () =>
    stage.setLook(view.value, grid.checked, fit.checked ? null : size.valueAsNumber);

  for (const input of [...view, grid, fit]) input.addEventListener("change", apply);
  size.addEventListener("input", () => {
    fit.checked = false;
    apply();
  });
  stage.addEventListener("layout", () => {
    size.valueAsNumber = Math.round(stage.cellSize);
    element("cell-size-value", HTMLElement).textContent = `${Number(stage.cellSize.toFixed(1))} px`;
  });
  apply();
}
