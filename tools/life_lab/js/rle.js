// Run-length encoded patterns, as Golly and the Life collections write them.
/* global DEAD, OLD, CONWAY, parseRule, preferNamed, InputError, MAX_SIDE, formatCount, quote,
   patternTooLarge, RunDecoder */
/* exported RLE_HEADER, readRle */
"use strict";

/** @typedef {{width: number, height: number, rule?: string}} Header a side of 0 is not known */

const RLE_HEADER = /^x\s*=/i;

// Writers wrap at 70 or 80 characters. Patterns that are quoted on one line are mostly small.
const LONGEST_LINE = 80;
const WIDEST_QUOTED = 10;

/** @type {Map<string, string>} the names that headers use in place of a notation */
const RULE_NAMES = new Map([
  ["life", CONWAY.notation],
  ["conway", CONWAY.notation],
  ["highlife", "B36/S23"],
  ["daynight", "B3678/S34678"],
]);

// Older collections mark cells of interest with x, y and z. Golly's History rules add states that
// only annotate: the odd ones are alive.
const PLAIN_TAGS = { dead: "b.", live: "oxyzA" };
const HISTORY_TAGS = { dead: "b.BDF", live: "oACE" };

/**
 * @param {Line[]} lines
 * @returns {Pattern}
 */
function readRle(lines) {
  const body = lines.filter(({ text }) => text && !text.startsWith("#"));
  const header = readHeader(RLE_HEADER.test(body[0].text) ? body.shift() : undefined);
  const ruleComment = lines.find(({ text }) => text.startsWith("#r "))?.text.slice(3);
  const [ruleText, topology] = (header.rule ?? ruleComment ?? "").trim().split(":");
  const ruleName = ruleText.replace(/History$/i, "");
  const rule = ruleText
    ? preferNamed(parseRule(RULE_NAMES.get(ruleName.toLowerCase()) ?? ruleName))
    : undefined;
  if (body.length === 0) throw new InputError("The pattern has a header but no cells.");

  const decoder = new RunDecoder(ruleName === ruleText ? PLAIN_TAGS : HISTORY_TAGS, header);
  const field = decoder.decode(body);
  const notes = field.population() ? checkWhole(decoder, header, field, lines) : [];
  if (topology) notes.push(`Its grid ${quote(topology)} is ignored: the field is a helix.`);
  return { field, rule, notes };
}

/**
 * @param {Line | undefined} line
 * @returns {Header}
 */
function readHeader(line) {
  if (!line) return { width: 0, height: 0 };
  const match = /^x\s*=\s*(\d+)[\s,]+y\s*=\s*(\d+)[\s,]*(?:rule\s*=(.*))?$/i.exec(line.text);
  if (!match) {
    throw new InputError(`Line ${line.number} should look like “x = 3, y = 3, rule = B3/S23”.`);
  }
  const [width, height] = [Number(match[1]), Number(match[2])];
  if (width > MAX_SIDE || height > MAX_SIDE) throw patternTooLarge(line);
  return { width, height, rule: match.at(3) };
}

/**
 * Refuse runs that seem to have lost a part.
 * @param {RunDecoder} end where the runs stopped
 * @param {Header} header
 * @param {Field} field
 * @param {Line[]} lines
 * @returns {string[]} the lesser doubts
 */
function checkWhole(end, header, field, lines) {
  const hasStart = RLE_HEADER.test(lines[0].text) || lines[0].text.startsWith("#");
  if (hasStart || !end.ended) return checkEnd(end, header);
  checkHeadless(lines, field);
  return ["It has no header, so check that it is whole."];
}

/**
 * @param {RunDecoder} end
 * @param {Header} header
 * @returns {string[]} the lesser doubts
 */
function checkEnd({ x, y, ended }, { width, height }) {
  if (!ended) {
    if (x === width && y === height - 1) return [];
    // RLE that is quoted with no header often lacks its “!” too. A word such as “bob” has no “$”.
    if (!height && y > 0) return ["It has no closing “!”, so it may be cut short."];
    throw new InputError("The RLE has no closing “!”, so it may be cut short. If not, add one.");
  }
  if (y + 1 >= height) return [];
  throw new InputError(
    `The header says ${formatCount(height, "row")}, but the runs give ${y + 1}. A “$” may be ` +
      `lost, or a line. If the rest are dead, end with “${height - y - 1}$!”.`,
  );
}

/**
 * With nothing above it, text that ends in “!” may be a word, or the last line of a longer pattern.
 * A whole pattern touches its top and left sides, and has the three cells that it takes to live.
 * @param {Line[]} body
 * @param {Field} field
 */
function checkHeadless(body, field) {
  const [runs] = body
    .map(({ text }) => text)
    .join("")
    .split("!", 1);
  const rows = Array.from({ length: field.height }, (_, y) => field.row(y));
  const touchesSides = rows[0].includes(OLD) && rows.some((row) => row[0] === OLD);
  const isWide = field.width > WIDEST_QUOTED && field.cells.includes(DEAD);
  const mayBeLastLine = isWide && runs.length <= LONGEST_LINE;
  if (/[\d$]/.test(runs) && touchesSides && field.population() >= 3 && !mayBeLastLine) return;
  throw new InputError(
    `${quote(`${runs}!`)} has no header, and may be a word or only the end of a pattern. ` +
      `If it is whole, put “x = ${field.width}, y = ${field.height}” on a line above it.`,
  );
}
