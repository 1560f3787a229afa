// Run-length encoded patterns, as Golly and the Life collections write them.
/* global OLD, Field, CONWAY, parseRule, preferNamed, InputError, MAX_SIDE, formatNumber, quote */
/* exported RLE_HEADER, readRle, patternTooLarge */
"use strict";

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

  const decoder = new RunDecoder(ruleName === ruleText ? PLAIN_TAGS : HISTORY_TAGS);
  const ended = body.some((line) => decoder.read(line));
  const notes = [];
  if (!ended) notes.push("It has no closing “!”, so it may be cut short.");
  if (topology) notes.push(`Its grid ${quote(topology)} is ignored: the field is a helix.`);
  return { field: decoder.field(header.width, header.height), rule, notes };
}

/** @param {Line | undefined} line */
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

/** @param {Line} line */
function patternTooLarge(line) {
  const most = formatNumber(MAX_SIDE);
  return new InputError(
    `Line ${line.number} takes the pattern past the largest field, ${most} by ${most}.`,
  );
}

/** Lays runs on a sheet of the largest size, as headers do not always tell the true one. */
class RunDecoder {
  #sheet = new Field(MAX_SIDE, MAX_SIDE);
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;
  #count = 0; // Kept between lines: some writers wrap in the middle of a number.
  #tags;

  /** @param {{dead: string, live: string}} tags */
  constructor(tags) {
    this.#tags = tags;
  }

  /**
   * @param {Line} line
   * @returns {boolean} whether the pattern ended on this line
   */
  read(line) {
    for (const character of line.text) {
      if (character === "!") return true;
      if (character >= "0" && character <= "9") {
        this.#count = this.#count * 10 + Number(character);
        if (this.#count > MAX_SIDE) throw patternTooLarge(line);
      } else if (character.trim()) {
        this.#lay(character, this.#count || 1, line);
        this.#count = 0;
        if (this.#x > MAX_SIDE || this.#y > MAX_SIDE) throw patternTooLarge(line);
      }
    }
    return false;
  }

  /**
   * @param {string} tag
   * @param {number} count
   * @param {Line} line
   */
  #lay(tag, count, line) {
    if (tag === "$") {
      this.#x = 0;
      this.#y += count;
    } else if (this.#tags.dead.includes(tag)) {
      this.#x += count;
    } else if (this.#tags.live.includes(tag)) {
      const start = this.#y * MAX_SIDE + this.#x;
      this.#x += count;
      if (this.#y === MAX_SIDE) throw patternTooLarge(line);
      this.#sheet.cells.fill(OLD, start, start + count);
      this.#width = Math.max(this.#width, this.#x);
      this.#height = this.#y + 1;
    } else {
      throw new InputError(
        `Line ${line.number}: ${quote(tag)} is not part of a two-state RLE pattern.`,
      );
    }
  }

  /**
   * The cells so far, on a field of at least this size.
   * @param {number} width
   * @param {number} height
   */
  field(width, height) {
    const field = new Field(Math.max(width, this.#width), Math.max(height, this.#height));
    for (let y = 0; y < field.height; y++) field.row(y).set(this.#sheet.row(y, 0, field.width));
    return field;
  }
}
