// Drawing, erasing and moving about, with mouse, finger or keyboard.
/* global DEAD, OLD, YOUNG, element, radios */
/* exported Pen */
"use strict";

/** @type {Record<string, number>} */
const STATE_OF_TOOL = { draw: OLD, young: YOUNG, erase: DEAD };

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

class Pen {
  #tool = radios("tool");
  #marker = element("cursor", HTMLElement);
  #announcer = element("cursor-status", HTMLElement);
  /** @type {Point | null} where the pointer last was in the window, while it is down */
  #pointer = null;
  /** @type {Point | null} the keyboard's cell */
  #cursor = null;
  #lab;
  #stage;

  /**
   * @param {Lab} lab
   * @param {Stage} stage
   */
  constructor(lab, stage) {
    this.#lab = lab;
    this.#stage = stage;
    const { sheet, viewport } = stage;
    sheet.addEventListener("pointerdown", (event) => this.#press(event));
    sheet.addEventListener("pointermove", (event) => this.#drag(event));
    sheet.addEventListener("pointerup", (event) => {
      if (event.pointerType === "touch") this.#drag(event);
    });
    sheet.addEventListener("pointercancel", () => this.#abandon());
    // A second finger, on the field or off it, makes the gesture a pinch or a scroll.
    addEventListener("pointerdown", (event) => event.isPrimary || this.#abandon());
    sheet.addEventListener("lostpointercapture", () => this.#lift());
    sheet.addEventListener("contextmenu", (event) => {
      if (this.#tool.value !== "move") event.preventDefault();
    });
    viewport.addEventListener("keydown", (event) => this.#type(event));
    viewport.addEventListener("blur", () => this.#hideCursor());
    stage.addEventListener("layout", () => this.#hideCursor());
    // The field fills much of a phone's screen, where a swipe is expected to scroll.
    if (matchMedia("(pointer: coarse)").matches) this.#tool.value = "move";
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!event.isPrimary || event.button === 1) return;
    // Under Move, a finger scrolls and a mouse selects text by the browser's own means.
    const native = event.pointerType === "touch" || radios("view").value === "text";
    if (this.#tool.value === "move" && native) return;
    this.#hideCursor();
    this.#stage.sheet.setPointerCapture(event.pointerId);
    this.#pointer = { x: event.clientX, y: event.clientY };
    // A finger draws once it moves or lifts, as another may be about to join it.
    if (event.pointerType !== "touch") this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const from = this.#pointer;
    if (!from || !event.isPrimary) return;
    const to = (this.#pointer = { x: event.clientX, y: event.clientY });
    if (this.#tool.value === "move") {
      this.#stage.viewport.scrollBy(from.x - to.x, from.y - to.y);
      return;
    }
    const erasing = event.shiftKey || event.buttons === 2;
    const cells = cellsBetween(this.#stage.cellAt(from), this.#stage.cellAt(to));
    this.#paint(cells, erasing ? DEAD : STATE_OF_TOOL[this.#tool.value]);
  }

  #abandon() {
    this.#pointer = null;
    this.#lab.cancelStroke();
  }

  #lift() {
    this.#pointer = null;
    this.#lab.endStroke();
  }

  /**
   * @param {Point[]} cells
   * @param {number} state
   */
  #paint(cells, state) {
    const { width, height } = this.#lab.field;
    const inside = cells.filter(({ x, y }) => x >= 0 && x < width && y >= 0 && y < height);
    const indices = inside.map(({ x, y }) => y * width + x);
    this.#lab.paint(indices, state);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const arrow = ARROWS[event.key];
    if ((!arrow && event.key !== "Enter") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!this.#cursor) {
      this.#showCursor(this.#stage.middle());
    } else if (arrow) {
      const stride = event.shiftKey ? 10 : 1;
      const { x, y } = this.#cursor;
      this.#showCursor({ x: x + arrow.x * stride, y: y + arrow.y * stride });
    } else {
      this.#toggle(this.#cursor);
    }
  }

  /** @param {Point} cell */
  #toggle(cell) {
    const live = this.#tool.value === "young" ? YOUNG : OLD;
    this.#paint([cell], this.#lab.field.row(cell.y)[cell.x] === DEAD ? live : DEAD);
    this.#lab.endStroke();
    this.#showCursor(cell);
  }

  /** @param {Point} point */
  #showCursor(point) {
    const { field } = this.#lab;
    const x = Math.max(0, Math.min(Math.floor(point.x), field.width - 1));
    const y = Math.max(0, Math.min(Math.floor(point.y), field.height - 1));
    this.#cursor = { x, y };
    this.#marker.hidden = false;
    this.#marker.style.left = `${x * this.#stage.cellSize}px`;
    this.#marker.style.top = `${y * this.#stage.cellSize}px`;
    this.#marker.scrollIntoView({ block: "nearest", inline: "nearest" });
    const state = { [DEAD]: "dead", [OLD]: "alive", [YOUNG]: "young" }[field.row(y)[x]];
    this.#announcer.textContent = `Column ${x + 1}, row ${y + 1}: ${state}`;
  }

  #hideCursor() {
    this.#cursor = null;
    this.#marker.hidden = true;
  }
}

/**
 * An unbroken line of cells, as a quick hand moves several cells between two events.
 * @param {Point} from
 * @param {Point} to
 */
function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / steps),
    y: Math.round(from.y + ((to.y - from.y) * step) / steps),
  }));
}
