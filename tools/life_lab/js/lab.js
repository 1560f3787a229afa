// A run: the field on show, its clock, its timings and the earlier moments to go back to.
/* exported Lab */
"use strict";

/**
 * All that Undo brings back.
 * @typedef {Pick<Lab, "setup" | "field" | "generation" | "goal" | "computingMs" | "drawingMs">} Moment
 */

const UNDO_DEPTH = 20;
// How long to run flat out before the browser gets a turn to repaint and to handle input.
const SLICE_MS = 12;

/** Fires "setup" when it goes to a start or an earlier moment, and "progress" when any figure does. */
class Lab extends EventTarget {
  generation = 0;
  population = 0;
  computingMs = 0;
  drawingMs = 0;
  running = false;
  generationsPerSecond = Infinity;
  /** @type {{count: number, end: number} | null} a counted run, until it reaches its end */
  goal = null;

  /** @type {Moment[]} */
  #earlier = [];
  #timer = 0;
  /** @type {{wasRunning: boolean} | null} */
  #stroke = null;
  #draw;

  /**
   * @param {Setup} setup
   * @param {(field: Field) => void} draw
   */
  constructor(setup, draw) {
    super();
    this.setup = setup;
    this.field = setup.field.copy();
    this.#draw = draw;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** @param {Setup} setup */
  begin(setup) {
    this.#earlier = [...this.#earlier, this.#now()].slice(-UNDO_DEPTH);
    this.#goTo(startOf(setup));
  }

  reset() {
    if (this.generation > 0) this.begin(this.setup);
  }

  undo() {
    const moment = this.#earlier.pop();
    if (moment) this.#goTo(moment);
  }

  /** Draw the field and report its figures, as they stand. */
  show() {
    this.population = this.field.population();
    this.#draw(this.field);
    this.#report();
  }

  /** @returns {Moment} */
  #now() {
    const { setup, field, generation, goal, computingMs, drawingMs } = this;
    // A copy, as the field itself holds on to its working memory.
    return { setup, field: field.copy(), generation, goal, computingMs, drawingMs };
  }

  /** @param {Moment} moment */
  #goTo(moment) {
    this.stop();
    Object.assign(this, moment);
    this.#stroke = null;
    this.show();
    this.dispatchEvent(new Event("setup"));
  }

  /**
   * Set some cells. The edited field becomes generation 0, so a saved case always leads to what is
   * on show. Edits up to the next `endStroke` are undone as one.
   * @param {number[]} indices
   * @param {number} state
   */
  paint(indices, state) {
    if (indices.every((index) => this.field.cells[index] === state)) return;
    if (!this.#stroke || this.generation > 0) {
      const wasRunning = this.running;
      this.begin({ ...this.setup, field: this.field.copy(), recipe: null });
      this.#stroke = { wasRunning };
    }
    for (const index of indices) {
      this.population += (state & 1) - (this.field.cells[index] & 1);
      this.field.cells[index] = this.setup.field.cells[index] = state;
    }
    this.#draw(this.field);
    this.#report();
  }

  endStroke() {
    this.#stroke = null;
  }

  /** Go on as if the present stroke had not begun. */
  cancelStroke() {
    if (!this.#stroke) return;
    const { wasRunning } = this.#stroke;
    this.undo();
    if (wasRunning) this.run();
  }

  step() {
    this.#advance();
    this.stop();
  }

  /** Run to the end of an unfinished counted run, or else without end. */
  run() {
    if (this.running) return;
    this.running = true;
    this.#tick();
  }

  /**
   * Asking again for an unfinished count carries on to the same end.
   * @param {number} count
   */
  runFor(count) {
    this.stop();
    if (count !== this.goal?.count) {
      this.goal = count > 0 ? { count, end: this.generation + count } : null;
    }
    if (this.goal) this.run();
    else this.#report();
  }

  stop() {
    clearTimeout(this.#timer);
    this.running = false;
    this.#report();
  }

  #tick() {
    const began = performance.now();
    const interval = 1000 / this.generationsPerSecond;
    const end = this.goal?.end ?? Infinity;
    do this.#advance();
    while (interval === 0 && this.generation < end && performance.now() - began < SLICE_MS);
    if (this.generation < end) {
      this.#timer = setTimeout(() => this.#tick(), began + interval - performance.now());
      this.#report();
    } else {
      this.stop();
    }
  }

  #advance() {
    const began = performance.now();
    this.population = this.field.advance(this.setup.rule.table);
    const computed = performance.now();
    this.#draw(this.field);
    this.computingMs += computed - began;
    this.drawingMs += performance.now() - computed;
    this.generation++;
    if (this.generation === this.goal?.end) this.goal = null;
  }

  #report() {
    this.dispatchEvent(new Event("progress"));
  }
}

/**
 * @param {Setup} setup
 * @returns {Moment}
 */
function startOf(setup) {
  const field = setup.field.copy();
  return { setup, field, generation: 0, goal: null, computingMs: 0, drawingMs: 0 };
}
