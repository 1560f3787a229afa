// Run-length encoded patterns, as Golly and the Life collections write them.
/* global DEAD, OLD, CONWAY, parseRule, preferNamed, InputError, MAX_SIDE, formatCount, quote,
   patternTooLarge, RunDecoder */
/* exported RLE_HEADER, readRle */
"use strict";

/** @typedef {{width: number, height: number, rule?: string}} Header a side of 0 is not known */

const RLE_HEADER = /^x\s*=/i;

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
  const notes = field.population() ? checkEnd(decoder, header, field) : [];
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
 * @returns {string[]} the lesser doubts
 */
function checkEnd({ x, y, ended }, { width, height }, field) {
  if (!ended) {
    if (x === width && y === height - 1) return [];
    // RLE that is quoted with no header often lacks its “!” too. A word such as “bob” has no “$”.
    if (!height && y > 0) return ["It has no closing “!”, so it may be cut short."];
    throw new InputError("The RLE has no closing “!”, so it may be cut short. If not, add one.");
  }
  if (y + 1 >= height) return [];
  const rows = `The header says ${formatCount(height, "row")}, but the runs give ${y + 1}`;
  if (y + 2 === height && mayHaveJoinedRows(field)) {
    throw new InputError(`${rows}. A “$” may be lost; if the last row is dead, end with “$!”.`);
  }
  return [`${rows}, so the rest are dead.`];
}

/**
 * Dead rows at the end need not be written, so being one short proves nothing. It is suspect if
 * the header hugs the cells on the other three sides, and some row has a gap where it could part.
 * @param {Field} field
 */
function mayHaveJoinedRows(field) {
  const rows = Array.from({ length: field.height }, (_, y) => field.row(y));
  const hugs = [0, field.width - 1].every((x) => rows.some((row) => row[x]));
  return hugs && rows[0].includes(OLD) && rows.some(hasGap);
}

/** @param {Uint8Array} row */
function hasGap(row) {
  return row.subarray(row.indexOf(OLD), row.lastIndexOf(OLD) + 1).includes(DEAD);
}
