// The body of an RLE pattern: runs of dead cells, live cells and row ends.
/* global OLD, Field, InputError, MAX_SIDE, formatCount, quote, patternTooLarge */
/* exported RunDecoder */
"use strict";

/** Lays runs on a sheet, and refuses any that leaves the header's size. */
class RunDecoder {
  /** Where the next run goes. */
  x = 0;
  y = 0;
  /** Whether the closing “!” was met. */
  ended = false;

  #sheet = new Field(MAX_SIDE, MAX_SIDE);
  #width = 0;
  #height = 0;
  #digits = ""; // Kept between lines: some writers wrap in the middle of a number.
  #tags;
  #header;

  /**
   * @param {{dead: string, live: string}} tags
   * @param {Header} header
   */
  constructor(tags, header) {
    this.#tags = tags;
    this.#header = header;
  }

  /**
   * The cells, on a field of the header's size if it gives one.
   * @param {Line[]} lines
   */
  decode(lines) {
    const last = lines.find((line) => this.#read(line)) ?? lines[lines.length - 1];
    // Under a header, text that merely stops after a count is better told as cut short.
    const cutShort = !this.ended && this.y < this.#header.height - 1;
    if (this.#digits && !cutShort) throw this.#strayCount(last);
    const field = new Field(this.#header.width || this.#width, this.#header.height || this.#height);
    for (let y = 0; y < field.height; y++) field.row(y).set(this.#sheet.row(y, 0, field.width));
    return field;
  }

  /**
   * @param {Line} line
   * @returns {boolean} whether the pattern ended on this line
   */
  #read(line) {
    for (const { 0: token, index } of line.text.matchAll(/\d+|\S/gu)) {
      if (token === "!") return (this.ended = true);
      if (/\d/.test(token)) {
        if (this.#digits && index > 0) throw this.#strayCount(line);
        this.#digits += token;
      } else {
        this.#lay(token, Number(this.#digits || 1), line);
        this.#digits = "";
      }
    }
    return false;
  }

  /** @param {Line} line */
  #strayCount(line) {
    return new InputError(
      `Line ${line.number}: the count ${quote(this.#digits)} has no cell after it.`,
    );
  }

  /**
   * @param {string} tag
   * @param {number} count
   * @param {Line} line
   */
  #lay(tag, count, line) {
    const live = this.#tags.live.includes(tag);
    if (!live && tag !== "$" && !this.#tags.dead.includes(tag)) {
      throw new InputError(
        `Line ${line.number}: ${quote(tag)} is not part of a two-state RLE pattern.`,
      );
    }
    if (count === 0) throw new InputError(`Line ${line.number}: a count cannot be 0.`);
    if (tag === "$") {
      this.x = 0;
      this.y += count;
      return;
    }
    this.x += count;
    this.#checkFit(line);
    if (!live) return;
    const end = this.y * MAX_SIDE + this.x;
    this.#sheet.cells.fill(OLD, end - count, end);
    this.#width = Math.max(this.#width, this.x);
    this.#height = this.y + 1;
  }

  /** @param {Line} line */
  #checkFit(line) {
    const { width, height } = this.#header;
    if (height && this.y >= height) {
      const rows = formatCount(height, "row");
      throw new InputError(`Line ${line.number} goes past the header's ${rows}.`);
    }
    if (width && this.x > width) {
      throw new InputError(
        `Line ${line.number} takes row ${this.y + 1} past the header's ` +
          `${formatCount(width, "column")}. A “$” may be lost, or a count wrong.`,
      );
    }
    if (this.x > MAX_SIDE || this.y >= MAX_SIDE) throw patternTooLarge(line);
  }
}
