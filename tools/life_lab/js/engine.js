// The field, and the one engine that runs every rule on it.
/* exported DEAD, OLD, YOUNG, Field, tabulate */
"use strict";

// A state is also its weight. No cell has nine neighbours, so their sum tells how many are old and
// how many young. Both live states are odd, so the lowest bit counts the population.
const DEAD = 0;
const OLD = 1;
const YOUNG = 9;
const SUMS_PER_STATE = 128;

/**
 * A rule as a table of next states, indexed by a cell's state and the sum of its neighbours.
 * @param {(state: number, old: number, young: number) => number} nextState
 */
function tabulate(nextState) {
  const table = new Uint8Array((YOUNG + 1) * SUMS_PER_STATE);
  for (const state of [DEAD, OLD, YOUNG]) {
    for (let old = 0; old <= 8; old++) {
      for (let young = 0; old + young <= 8; young++) {
        table[state * SUMS_PER_STATE + old * OLD + young * YOUNG] = nextState(state, old, young);
      }
    }
  }
  return table;
}

/** A helix: the rows are joined end to end into one ring of cells. */
class Field {
  /** @type {Uint8Array | undefined} the last generation, with the ring's ends repeated */
  #unrolled;

  /**
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} cells
   */
  constructor(width, height, cells = new Uint8Array(width * height)) {
    this.width = width;
    this.height = height;
    this.cells = cells;
  }

  copy() {
    return new Field(this.width, this.height, this.cells.slice());
  }

  /**
   * @param {number} y
   * @param {number} from
   * @param {number} to
   */
  row(y, from = 0, to = this.width) {
    return this.cells.subarray(y * this.width + from, y * this.width + to);
  }

  population() {
    const { cells } = this;
    let count = 0;
    for (let i = 0; i < cells.length; i++) count += cells[i] & 1;
    return count;
  }

  /**
   * This field in the middle of one of another size, cropped where it does not fit.
   * @param {number} width
   * @param {number} height
   */
  centredOn(width, height) {
    const result = new Field(width, height);
    const left = Math.trunc((width - this.width) / 2);
    const top = Math.trunc((height - this.height) / 2);
    const from = Math.max(0, -left);
    const to = Math.min(this.width, width - left);
    for (let y = Math.max(0, -top); y < Math.min(this.height, height - top); y++) {
      result.row(y + top).set(this.row(y, from, to), from + left);
    }
    return result;
  }

  /**
   * Move on one generation, in place.
   * @param {Uint8Array} table from `tabulate`
   * @returns {number} the new population
   */
  advance(table) {
    const { cells, width } = this;
    const ring = this.#unroll();
    // A window of three columns slides along the ring, so each cell costs one new column.
    let left = ring[0] + ring[width] + ring[2 * width];
    let middle = ring[1] + ring[width + 1] + ring[2 * width + 1];
    let population = 0;
    for (let i = 0; i < cells.length; i++) {
      const right = ring[i + 2] + ring[i + width + 2] + ring[i + 2 * width + 2];
      const state = cells[i];
      const next = table[state * SUMS_PER_STATE + left + middle + right - state];
      cells[i] = next;
      population += next & 1;
      left = middle;
      middle = right;
    }
    return population;
  }

  /** The cells, with enough of the ring before and after that no neighbour needs wrapping. */
  #unroll() {
    const { cells } = this;
    const margin = this.width + 1;
    const ring = (this.#unrolled ??= new Uint8Array(cells.length + 2 * margin));
    ring.set(cells.subarray(-margin));
    ring.set(cells, margin);
    ring.set(cells.subarray(0, margin), margin + cells.length);
    return ring;
  }
}
