// A run: the field on show, its clock, its timings and the earlier starts to go back to.
/* exported Lab */
"use strict";

const UNDO_DEPTH = 20;
// How long to run flat out before the browser gets a turn to repaint and to handle input.
const SLICE_MS = 12;

/** Fires "setup" when the start changes, and "progress" when any figure does. */
class Lab extends EventTarget {
  generation = 0;
  population = 0;
  computingMs = 0;
  drawingMs = 0;
  running = false;
  generationsPerSecond = Infinity;
  /** The generation at which the present run stops. */
  target = Infinity;

  /** @type {Setup[]} */
  #earlier = [];
  #timer = 0;
  #inStroke = false;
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
    this.#earlier = [...this.#earlier, this.setup].slice(-UNDO_DEPTH);
    this.#adopt(setup);
  }

  undo() {
    const setup = this.#earlier.pop();
    if (setup) this.#adopt(setup);
  }

  /** @param {Setup} setup */
  #adopt(setup) {
    this.setup = setup;
    this.reset();
    this.dispatchEvent(new Event("setup"));
  }

  reset() {
    this.field = this.setup.field.copy();
    this.population = this.field.population();
    this.generation = this.computingMs = this.drawingMs = 0;
    this.#inStroke = false;
    this.#draw(this.field);
    this.stop();
  }

  /**
   * Set some cells. The edited field becomes generation 0, so a saved case always leads to what is
   * on show. Edits up to the next `endStroke` are undone as one.
   * @param {number[]} indices
   * @param {number} state
   */
  paint(indices, state) {
    if (indices.every((index) => this.field.cells[index] === state)) return;
    if (!this.#inStroke || this.generation > 0) {
      this.begin({ ...this.setup, field: this.field.copy(), recipe: null });
      this.#inStroke = true;
    }
    for (const index of indices) {
      this.population += (state & 1) - (this.field.cells[index] & 1);
      this.field.cells[index] = this.setup.field.cells[index] = state;
    }
    this.#draw(this.field);
    this.#report();
  }

  endStroke() {
    this.#inStroke = false;
  }

  step() {
    this.#advance();
    this.stop();
  }

  run(generations = Infinity) {
    this.stop();
    if (generations === 0) return;
    this.target = this.generation + generations;
    this.running = true;
    this.#tick();
  }

  stop() {
    clearTimeout(this.#timer);
    this.running = false;
    this.target = Infinity;
    this.#report();
  }

  #tick() {
    const began = performance.now();
    const interval = 1000 / this.generationsPerSecond;
    do this.#advance();
    while (interval === 0 && this.generation < this.target && performance.now() - began < SLICE_MS);
    if (this.generation < this.target) {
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
  }

  #report() {
    this.dispatchEvent(new Event("progress"));
  }
}
