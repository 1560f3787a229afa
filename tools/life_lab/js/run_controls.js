// The controls that run the field, and the figures beside them.
/* global parseGenerations, formatNumber, element, readInput */
/* exported connectRunControls */
"use strict";

/**
 * @param {Lab} lab
 * @param {MessageLine} message
 */
function connectRunControls(lab, message) {
  const count = element("count", HTMLInputElement);
  const speed = element("speed", HTMLSelectElement);
  const runCount = () => message.attempt(() => lab.runFor(readInput(count, parseGenerations)));
  const setSpeed = () => (lab.generationsPerSecond = Number(speed.value));

  element("run", HTMLElement).addEventListener("click", () => {
    if (lab.running) lab.stop();
    else lab.run();
  });
  element("step", HTMLElement).addEventListener("click", () => lab.step());
  element("reset", HTMLElement).addEventListener("click", () => lab.reset());
  element("run-count", HTMLElement).addEventListener("click", (event) => {
    // A quick run may be over before a double click's second half.
    if (event.detail < 2) runCount();
  });
  count.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.repeat) runCount();
  });
  speed.addEventListener("change", setSpeed);
  lab.addEventListener("progress", () => showProgress(lab));
  setSpeed();
}

/** @param {Lab} lab */
function showProgress(lab) {
  const each = (/** @type {number} */ total) =>
    lab.generation ? `${(total / lab.generation).toFixed(2)} ms each` : "";
  const texts = {
    "run-label": lab.running ? "Stop" : "Run",
    generation: formatNumber(lab.generation),
    target: lab.goal ? `of ${formatNumber(lab.goal.end)}` : "",
    population: formatNumber(lab.population),
    share: `${((100 * lab.population) / lab.field.cells.length).toFixed(1)}%`,
    computing: formatDuration(lab.computingMs),
    "computing-each": each(lab.computingMs),
    drawing: formatDuration(lab.drawingMs),
    "drawing-each": each(lab.drawingMs),
  };
  for (const [id, text] of Object.entries(texts)) {
    const figure = element(id, HTMLElement);
    if (figure.textContent !== text) figure.textContent = text;
  }
  element("run", HTMLElement).classList.toggle("running", lab.running);
}

/** @param {number} ms */
function formatDuration(ms) {
  return ms < 1000 ? `${ms.toFixed(1)} ms` : `${(ms / 1000).toFixed(2)} s`;
}
