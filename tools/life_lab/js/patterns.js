// Telling what was pasted: a case's input, RLE or plaintext.
/* global YOUNG, SIDOROV, InputError, MAX_SIDE, quote, readCase, readRows, RLE_HEADER, readRle,
   patternTooLarge */
/* exported readPattern, checkTextSize */
"use strict";

/** @typedef {{text: string, number: number}} Line */

/**
 * @typedef {object} Pattern
 * @property {Field} field
 * @property {Rule} [rule] if the text tells it
 * @property {number} [generations] of a case
 * @property {string[]} notes what the user should know about how it was read
 */

// The largest field takes little over 4 MB and 60,000 lines in any of the three forms.
const MAX_TEXT_SIZE = 10_000_000;
const MAX_LINES = 200_000;

/** @param {number} size in bytes or characters */
function checkTextSize(size) {
  if (size > MAX_TEXT_SIZE) throw new InputError("That is over 10 MB, more than any field takes.");
}

/**
 * @param {string} text
 * @returns {Pattern}
 */
function readPattern(text) {
  const lines = splitLines(text);
  if (/^(#Life 1\.0|\[M2\])/.test(lines[0].text)) {
    throw new InputError(
      "Life 1.05, Life 1.06 and macrocell files are not read: use the RLE form.",
    );
  }
  const first = lines.find((line) => line.text && !isComment(line));
  if (!first) throw new InputError("There are only comments here, and no cells.");
  if (/^(-?\d+([.,]\d+)?|B\w*\/S\w*)$/i.test(first.text)) {
    return readCase(lines.slice(lines.indexOf(first)));
  }
  if (RLE_HEADER.test(first.text) || isBareRle(first)) return readRle(lines);
  if (/^[.Oo*s]/.test(first.text)) return readPlaintext(lines);
  throw new InputError(
    `Line ${first.number}, ${quote(first.text)}, does not start a case, RLE or plaintext.`,
  );
}

/**
 * The lines, trimmed (which drops a byte order mark too), without the blank ones at either end.
 * @param {string} text
 * @returns {Line[]}
 */
function splitLines(text) {
  checkTextSize(text.length);
  if (text.includes("\0")) throw new InputError("That is not UTF-8 text. Save it as UTF-8 first.");
  const texts = text.trimEnd().split(/\r\n?|\n/, MAX_LINES + 1);
  if (texts.length > MAX_LINES) {
    throw new InputError("That is over 200,000 lines, more than any field takes.");
  }
  const lines = texts.map((line, index) => ({ text: line.trim(), number: index + 1 }));
  const first = lines.findIndex((line) => line.text);
  if (first < 0) throw new InputError("There is nothing to load: the text is empty.");
  return lines.slice(first);
}

/** @param {Line} line */
function isComment({ text }) {
  return text.startsWith("!") || text.startsWith("#");
}

/**
 * Whether the line starts RLE with no header, as quoted in running text: `bo$2bo$3o!`.
 * @param {Line} line
 */
function isBareRle({ text }) {
  const [runs] = text.split("!", 1);
  return /^[\dbo$\s]+$/.test(runs) && /[\db$!]/.test(text);
}

/**
 * A `.cells` file, where a blank line is a dead row. Rows copied from the text view read as one.
 * @param {Line[]} lines
 * @returns {Pattern}
 */
function readPlaintext(lines) {
  const rows = lines.filter((line) => !isComment(line));
  const excess = rows.find((row, y) => y >= MAX_SIDE || row.text.length > MAX_SIDE);
  if (excess) throw patternTooLarge(excess);
  const field = readRows(rows, Math.max(...rows.map((row) => row.text.length)), /[^.Oo*s]/u);
  return { field, rule: field.cells.includes(YOUNG) ? SIDOROV : undefined, notes: [] };
}
