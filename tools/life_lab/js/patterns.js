// Telling what was pasted: a case's input, RLE or plaintext.
/* global InputError, quote, readCase, RLE_HEADER, readRle, readPlaintext, readBits */
/* exported readPattern, checkTextSize, looksLikePattern */
"use strict";

/** @typedef {{indent: string, text: string, number: number}} Line `text` is trimmed */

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

const CASE_START = /^(-?\d+([.,]\d+)?|B\w*\/S\w*)$/i;
// A size such as `402 408`, or the start of a list of coordinates.
const NUMBER_PAIR = /^\(?-?\d+(\s*[x×]\s*|\s+by\s+|[\s,;]+)-?\d+\)?$/;

/**
 * Whether the text is meant as a pattern, sound or not, and not as a number or a rule.
 * @param {string} text
 */
function looksLikePattern(text) {
  return /[\r\n$!]|^x\s*=|^[. ]*[Oo*Xx#][.Oo*Xx# ]*$/.test(text.trim());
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
  const pattern = readAnyForm(lines);
  if (pattern.generations === undefined && pattern.field.population() === 0) {
    throw new InputError("The pattern has no live cells. To clear the field, press Empty.");
  }
  return pattern;
}

/**
 * @param {Line[]} lines
 * @returns {Pattern}
 */
function readAnyForm(lines) {
  const rows = withoutComments(lines);
  const [first, second] = rows.filter((row) => row.text);
  if (!first) throw new InputError("There are only comments here, and no cells.");
  const start = `Line ${first.number}, ${quote(first.text)},`;
  if (isNumberPair(first, second)) {
    throw new InputError(
      `${start} is two numbers, not cells. A size goes in Width and Height, and lists of ` +
        "coordinates are not read.",
    );
  }
  if (isBits(first, second)) return readBits(rows);
  if (CASE_START.test(first.text)) return readCase(lines.slice(lines.indexOf(first)));
  if (RLE_HEADER.test(first.text) || isBareRle(first)) return readRle(lines);
  if (/^[.Oo*Xx#s]/.test(first.text)) return readPlaintext(rows);
  throw new InputError(`${start} does not start a case, RLE or plaintext.`);
}

/**
 * The lines, without the blank ones at either end.
 * @param {string} text
 * @returns {Line[]}
 */
function splitLines(text) {
  checkTextSize(text.length);
  if (text.includes("\0")) throw new InputError("That is not UTF-8 text. Save it as UTF-8 first.");
  // A byte order mark is no indent, and web pages keep spaces by making them no-break ones.
  const plain = text.replaceAll("\ufeff", "").replaceAll("\u00a0", " ");
  const texts = plain.trimEnd().split(/\r\n?|\n/, MAX_LINES + 1);
  if (texts.length > MAX_LINES) {
    throw new InputError("That is over 200,000 lines, more than any field takes.");
  }
  const lines = texts.map((line, index) => ({
    indent: line.slice(0, line.length - line.trimStart().length),
    text: line.trim(),
    number: index + 1,
  }));
  const first = lines.findIndex((line) => line.text);
  if (first < 0) throw new InputError("There is nothing to load: the text is empty.");
  return lines.slice(first);
}

/**
 * A comment starts with “!”, or with “#” unless the whole pattern is drawn with those.
 * @param {Line[]} lines
 */
function withoutComments(lines) {
  const rest = lines.filter(({ text }) => !text.startsWith("!"));
  if (rest.every(({ text }) => !/[^#.\s]/.test(text))) return rest;
  const rows = rest.filter(({ text }) => !text.startsWith("#"));
  if (rows.some(({ text }) => /^[.\s]+#/.test(text))) {
    throw new InputError("“#” is used for both cells and comments. Start comments with “!”.");
  }
  return rows;
}

/**
 * A count such as `1,000` is no pair if a case's rows follow.
 * @param {Line} first
 * @param {Line | undefined} second
 */
function isNumberPair(first, second) {
  if (!NUMBER_PAIR.test(first.text)) return false;
  return !CASE_START.test(first.text) || !second || NUMBER_PAIR.test(second.text);
}

/**
 * A lone `10` may be a case's count, so the next line decides.
 * @param {Line} first
 * @param {Line | undefined} second
 */
function isBits(first, second) {
  if (/[^01,\s]/.test(first.text)) return false;
  return second ? /^\d/.test(second.text) : !CASE_START.test(first.text);
}

/**
 * Whether the line starts RLE with no header, as quoted in running text: `bo$2bo$3o!`.
 * @param {Line} line
 */
function isBareRle({ text }) {
  const [runs] = text.split("!", 1);
  return /^[\dbo$\s]+$/.test(runs) && /[bo$]/.test(runs) && /[\db$!]/.test(text);
}
