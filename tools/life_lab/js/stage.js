// The scrolling window on the field. Only the cells in sight are drawn, so the cost of drawing
// depends on the screen and not on the field.
/* global CanvasPainter, TextPainter, element */
/* exported Stage */
"use strict";

/** @typedef {{x: number, y: number}} Point */

const LARGEST_CELL = 40;
const SMALLEST_TEXT_CELL = 10;
// Up to this many cells the text view holds the whole field, so that all of it can be selected.
const WHOLE_TEXT_CELLS = 30_000;

/** Fires "layout" when the size of a cell may have changed. */
class Stage extends EventTarget {
  viewport = element("viewport", HTMLElement);
  sheet = element("sheet", HTMLElement);
  #canvas = new CanvasPainter(element("canvas", HTMLCanvasElement));
  #text = new TextPainter(element("text", HTMLElement));
  /** @type {Look} */
  #look = { view: "squares", grid: true, pitch: 1 };
  /** @type {number | null} in CSS pixels; null to fit the window */
  #wantedSize = null;
  #prepared = "";
  #field;

  /** @param {Field} field */
  constructor(field) {
    super();
    this.#field = field;
    this.viewport.addEventListener("scroll", () => this.#frame());
    new ResizeObserver(() => this.#layOut()).observe(this.viewport, { box: "border-box" });
  }

  /** The side of a cell in CSS pixels. */
  get cellSize() {
    return this.#look.pitch / devicePixelRatio;
  }

  get smallestCell() {
    return this.#look.view === "text" ? SMALLEST_TEXT_CELL : 1;
  }

  get #painter() {
    return this.#look.view === "text" ? this.#text : this.#canvas;
  }

  /**
   * @param {string} view
   * @param {boolean} grid
   * @param {number | null} cellSize null to fit the window
   */
  setLook(view, grid, cellSize) {
    this.#look = { ...this.#look, view, grid };
    this.#wantedSize = cellSize;
    this.#canvas.element.hidden = view === "text";
    this.#text.element.hidden = view !== "text";
    this.#layOut();
  }

  /** @param {Field} field */
  draw(field) {
    const resized = field.width !== this.#field.width || field.height !== this.#field.height;
    this.#field = field;
    if (resized) this.#layOut({ x: field.width / 2, y: field.height / 2 });
    this.#painter.draw(field);
  }

  /**
   * The cell under a point of the browser's window. It may lie outside the field.
   * @param {Point} point
   * @returns {Point}
   */
  cellAt(point) {
    const { x, y } = this.#toField(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** The point of the field, in cells, that is in the middle of the window. */
  middle() {
    const { left, top } = this.viewport.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.viewport;
    return this.#toField({ x: left + clientWidth / 2, y: top + clientHeight / 2 });
  }

  /** @param {Point} point */
  #toField({ x, y }) {
    const { left, top } = this.sheet.getBoundingClientRect();
    return { x: (x - left) / this.cellSize, y: (y - top) / this.cellSize };
  }

  /** @param {Point} middle the point of the field to keep in the middle of the window */
  #layOut(middle = this.middle()) {
    const { viewport, sheet } = this;
    this.#look.pitch = this.#choosePitch();
    const size = this.cellSize;
    sheet.style.setProperty("--cell", `${size}px`);
    sheet.style.width = `${this.#field.width * size}px`;
    sheet.style.height = `${this.#field.height * size}px`;
    this.#prepared = "";
    viewport.scrollTo(
      middle.x * size - viewport.clientWidth / 2,
      middle.y * size - viewport.clientHeight / 2,
    );
    this.#frame();
    this.dispatchEvent(new Event("layout"));
  }

  /** Cells are a whole number of device pixels, which keeps them sharp and all alike. */
  #choosePitch() {
    const { width, height } = this.viewport.getBoundingClientRect();
    const fitting = Math.min(width / this.#field.width, height / this.#field.height, LARGEST_CELL);
    const size = Math.max(this.#wantedSize ?? fitting, this.smallestCell);
    const round = this.#wantedSize === null ? Math.floor : Math.round;
    return Math.max(round(size * devicePixelRatio), 1);
  }

  /** Put the painter over the cells that are in sight. */
  #frame() {
    const area = this.#areaToDraw();
    const wanted = JSON.stringify(area);
    if (wanted === this.#prepared) return;
    this.#prepared = wanted;
    for (const [side, cells] of Object.entries(area)) {
      this.#painter.element.style.setProperty(side, `${cells * this.cellSize}px`);
    }
    this.#painter.prepare(area, this.#look);
    this.#painter.draw(this.#field);
  }

  /** @returns {Area} */
  #areaToDraw() {
    const { width, height } = this.#field;
    if (this.#look.view === "text" && width * height <= WHOLE_TEXT_CELLS) {
      return { left: 0, top: 0, width, height };
    }
    const { scrollLeft, scrollTop, offsetWidth, offsetHeight } = this.viewport;
    const across = cellsInSight(scrollLeft, offsetWidth, this.cellSize, width);
    const down = cellsInSight(scrollTop, offsetHeight, this.cellSize, height);
    return { left: across.first, top: down.first, width: across.count, height: down.count };
  }
}

/**
 * @param {number} scrolled
 * @param {number} extent of the window
 * @param {number} cellSize
 * @param {number} total cells on this side of the field
 */
function cellsInSight(scrolled, extent, cellSize, total) {
  const count = Math.min(Math.ceil(extent / cellSize) + 1, total);
  return { first: Math.max(0, Math.min(Math.floor(scrolled / cellSize), total - count)), count };
}
