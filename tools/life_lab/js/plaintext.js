// Patterns that are drawn out cell by cell: `.cells` files, and the ways in which people type them.
/* global YOUNG, SIDOROV, InputError, MIN_SIDE, MAX_SIDE, quote, patternTooLarge, withoutIndent,
   checkCells, checkWidths, readRows */
/* exported readPlaintext, readBits */
"use strict";

/**
 * Dead cells are dots or else spaces, and a blank line is a dead row.
 * @param {Line[]} lines without comments
 * @returns {Pattern}
 */
function readPlaintext(lines) {
  let rows = withoutIndent(lines);
  // Beside other live cells, a row that started with “#” would have been dropped as a comment.
  const foreign = rows.some((row) => /[Oo*Xxs]/.test(row.text)) ? /[^. Oo*Xxs]/u : /[^. #]/u;
  checkCells(rows, foreign, "Use dots or spaces for dead, and one of O, *, X or # for alive.");
  if (rows.some((row) => row.text.includes("."))) {
    if (rows.every((row) => isSpacedOut(row.text))) rows = rows.map(closedUp);
    checkCells(rows, / /, "Use dots or spaces for dead cells, not both.");
  }
  refuseWords(rows);
  return patternOfRows(rows);
}

/**
 * “xoxo” and “so” are spelled in live cells. A pattern keeps to one mark, unless its dots and rows
 * show it to be one; young cells come only from a case's output.
 * @param {Line[]} rows
 */
function refuseWords(rows) {
  const has = (/** @type {string} */ mark) => rows.some(({ text }) => text.includes(mark));
  const isMixed = [..."Oo*Xx"].filter(has).length > 1 && !(rows.length > 1 && has("."));
  if (isMixed || (has("s") && rows.length < MIN_SIDE)) {
    throw new InputError(
      `${quote(rows[0].text)} looks like a word, not cells. Use one of O, *, X or # for alive.`,
    );
  }
}

/**
 * Rows of 0 and 1, perhaps with spaces or commas between them. They must be of one length, or the
 * first might be a case's count.
 * @param {Line[]} lines without comments
 * @returns {Pattern}
 */
function readBits(lines) {
  checkCells(lines, /[^01,\s]/u, "Rows of digits have only 0 and 1.");
  const rows = lines.slice(lines.findIndex((line) => line.text)).map(closedUp);
  checkWidths(rows);
  return patternOfRows(rows);
}

/**
 * Whether there is one space between each cell and the next.
 * @param {string} text
 */
function isSpacedOut(text) {
  return !/\S\S|\s\s/.test(text);
}

/** @param {Line} row */
function closedUp(row) {
  return { ...row, text: row.text.replace(/[,\s]/g, "") };
}

/**
 * @param {Line[]} rows
 * @returns {Pattern}
 */
function patternOfRows(rows) {
  const excess = rows.find((row, y) => y >= MAX_SIDE || row.text.length > MAX_SIDE);
  if (excess) throw patternTooLarge(excess);
  const field = readRows(rows);
  return { field, rule: field.cells.includes(YOUNG) ? SIDOROV : undefined, notes: [] };
}
