// Checks on what the user types or pastes.
/* exported InputError, MIN_SIDE, MAX_SIDE, formatNumber, formatCount, quote, parseSide,
   parseGenerations, parseDensity, patternTooLarge */
"use strict";

const MIN_SIDE = 3;
const MAX_SIDE = 2000;
const MAX_GENERATIONS = 1_000_000;

/** A fault in the user's input. Its message is shown as it stands. */
class InputError extends Error {}

/** @param {Line} line */
function patternTooLarge(line) {
  const most = formatNumber(MAX_SIDE);
  return new InputError(
    `Line ${line.number} takes the pattern past the largest field, ${most} by ${most}.`,
  );
}

/** @param {number} number */
function formatNumber(number) {
  return number.toLocaleString("en");
}

/**
 * @param {number} count
 * @param {string} noun
 */
function formatCount(count, noun) {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * The user's text, short enough for a message and with invisible characters spelled out.
 * @param {string} text
 */
function quote(text) {
  const short = text.length > 30 ? `${text.slice(0, 30)}…` : text;
  return `“${short.replace(/(?! )[\p{C}\p{Z}]/gu, codePointOf)}”`;
}

/** @param {string} character */
function codePointOf(character) {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/**
 * @param {string} text digits, perhaps grouped by commas as the page itself writes them
 * @param {string} name
 * @param {number} least
 * @param {number} most
 */
function parseWhole(text, name, least, most) {
  const digits = text.trim();
  const number = /^(\d+|\d{1,3}(,\d{3})+)$/.test(digits) ? Number(digits.replaceAll(",", "")) : NaN;
  if (number >= least && number <= most) return number;
  const found = digits ? `, not ${quote(digits)}` : "";
  throw new InputError(
    `${name} must be a whole number from ${least} to ${formatNumber(most)}${found}.`,
  );
}

/**
 * @param {string} text
 * @param {string} name what to call the side in a message
 */
function parseSide(text, name) {
  return parseWhole(text, name, MIN_SIDE, MAX_SIDE);
}

/** @param {string} text */
function parseGenerations(text) {
  return parseWhole(text, "The number of generations", 0, MAX_GENERATIONS);
}

/** @param {string} text a fraction, a decimal or a percentage */
function parseDensity(text) {
  const match = /^(\d+(?:\.\d+)?|\.\d+)\s*(?:\/\s*(\d+)|(%))?$/.exec(text.trim());
  const density = match ? Number(match[1]) / Number(match[2] ?? (match[3] ? 100 : 1)) : NaN;
  if (density <= 1) return density;
  throw new InputError(
    `Density must be from 0 to 1, such as 1/6, 0.25 or 40%, not ${quote(text)}.`,
  );
}
