// Drawing an area of the field, on a canvas or as text.
/* global DEAD, OLD, YOUNG, writeRows */
/* exported CanvasPainter, TextPainter */
"use strict";

/** @typedef {{left: number, top: number, width: number, height: number}} Area in cells */

/**
 * @typedef {object} Look
 * @property {string} view "squares", "circles" or "text"
 * @property {boolean} grid
 * @property {number} pitch the side of a cell in device pixels
 */

const UNPAINTED = 255;
// In smaller cells a grid line would hide most of what it frames.
const SMALLEST_GRID_PITCH = 3;

/**
 * Keeps the canvas's pixels in memory and stamps a ready-made tile on each cell that has changed,
 * so a generation costs one canvas call however many cells are alive.
 */
class CanvasPainter {
  #context;
  #area = { left: 0, top: 0, width: 0, height: 0 };
  #pitch = 1;
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(1);
  #painted = new Uint8Array(0);
  /** @type {Uint32Array[]} indexed by state */
  #tiles = [];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.element = canvas;
    this.#context = contextOf(canvas);
  }

  /**
   * @param {Area} area
   * @param {Look} look
   */
  prepare(area, look) {
    this.#area = area;
    this.#pitch = look.pitch;
    this.element.width = area.width * look.pitch;
    this.element.height = area.height * look.pitch;
    this.#image = new ImageData(this.element.width, this.element.height);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    this.#painted = new Uint8Array(area.width * area.height).fill(UNPAINTED);
    const style = getComputedStyle(this.element);
    for (const state of [DEAD, OLD, YOUNG]) this.#tiles[state] = makeTile(state, look, style);
  }

  /** @param {Field} field */
  draw(field) {
    let first = Infinity;
    let last = -1;
    for (let y = 0; y < this.#area.height; y++) {
      if (!this.#stampRow(field, y)) continue;
      first = Math.min(first, y);
      last = y;
    }
    if (last < 0) return;
    const top = first * this.#pitch;
    const height = (last + 1) * this.#pitch - top;
    this.#context.putImageData(this.#image, 0, 0, 0, top, this.#image.width, height);
  }

  /**
   * @param {Field} field
   * @param {number} y within the area
   * @returns {boolean} whether any cell had changed
   */
  #stampRow({ cells, width: fieldWidth }, y) {
    const { left, top, width } = this.#area;
    const [painted, pixels, tiles, pitch] = [this.#painted, this.#pixels, this.#tiles, this.#pitch];
    const firstCell = (top + y) * fieldWidth + left;
    const firstPainted = y * width;
    const stride = width * pitch;
    let changed = false;
    for (let x = 0; x < width; x++) {
      const state = cells[firstCell + x];
      if (state === painted[firstPainted + x]) continue;
      painted[firstPainted + x] = state;
      changed = true;
      const tile = tiles[state];
      let corner = (y * stride + x) * pitch;
      for (let from = 0; from < tile.length; from += pitch, corner += stride) {
        for (let i = 0; i < pitch; i++) pixels[corner + i] = tile[from + i];
      }
    }
    return changed;
  }
}

/**
 * The pixels of one cell, in the style sheet's colours.
 * @param {number} state
 * @param {Look} look
 * @param {CSSStyleDeclaration} style
 */
function makeTile(state, { view, grid, pitch }, style) {
  const context = contextOf(document.createElement("canvas"));
  context.canvas.width = context.canvas.height = pitch;
  const inner = grid && pitch >= SMALLEST_GRID_PITCH ? pitch - 1 : pitch;
  context.fillStyle = style.getPropertyValue("--grid");
  context.fillRect(0, 0, pitch, pitch);
  context.fillStyle = style.getPropertyValue("--dead");
  context.fillRect(0, 0, inner, inner);
  if (state !== DEAD) {
    context.fillStyle = style.getPropertyValue(state === YOUNG ? "--young" : "--old");
    if (view === "circles") context.arc(inner / 2, inner / 2, inner / 2, 0, 2 * Math.PI);
    else context.rect(0, 0, inner, inner);
    context.fill();
  }
  return new Uint32Array(context.getImageData(0, 0, pitch, pitch).data.buffer);
}

/** @param {HTMLCanvasElement} canvas */
function contextOf(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) throw new Error("The browser gave no 2D canvas.");
  return context;
}

/** Shows the rows as the challenges print them. */
class TextPainter {
  #area = { left: 0, top: 0, width: 0, height: 0 };

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {Area} area
   * @param {Look} look
   */
  prepare(area, look) {
    this.#area = area;
    this.element.classList.toggle("ruled", look.grid);
  }

  /** @param {Field} field */
  draw(field) {
    const parts = writeRows(field, this.#area).split(/(s+)/);
    const rows = new DocumentFragment();
    parts.forEach((part, index) => rows.append(index % 2 ? youngRun(part) : part));
    this.element.replaceChildren(rows);
    // Laying the text out is most of the cost: do it now, while drawing is being timed.
    this.element.getBoundingClientRect();
  }
}

/** @param {string} text */
function youngRun(text) {
  const span = document.createElement("span");
  span.textContent = text;
  return span;
}
