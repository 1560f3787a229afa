// The challenges' own format: reading a case's input, and writing one.
/* global DEAD, OLD, YOUNG, Field, SIDOROV, parseRule, InputError, formatNumber, formatCount, quote,
   parseSide, parseGenerations */
/* exported readCase, readRows, writeRows, writeCase, limitsPassed, parseCaseName, addCommand */
"use strict";

const SYMBOL_OF_STATE = new Uint8Array(YOUNG + 1);
SYMBOL_OF_STATE[DEAD] = ".".charCodeAt(0);
SYMBOL_OF_STATE[OLD] = "o".charCodeAt(0);
SYMBOL_OF_STATE[YOUNG] = "s".charCodeAt(0);

const STATE_OF_SYMBOL = new Uint8Array(128).fill(OLD);
STATE_OF_SYMBOL[SYMBOL_OF_STATE[DEAD]] = DEAD;
STATE_OF_SYMBOL[SYMBOL_OF_STATE[YOUNG]] = YOUNG;

/**
 * @param {Line[]} lines none of them blank at either end
 * @returns {Pattern}
 */
function readCase(lines) {
  const rule = lines[0].text.includes("/") ? parseRule(lines[0].text) : undefined;
  const count = lines.at(rule ? 1 : 0);
  const generations = parseGenerations(count?.text ?? "");
  const rows = lines.slice(rule ? 2 : 1);
  if (rows.length === 0) throw new InputError("The case has no rows after its generation count.");
  const width = parseSide(String(rows[0].text.length), "The case's width");
  parseSide(String(rows.length), "The case's height");
  const field = readRows(rows, width, rule ? /[^.o]/u : /[^.os]/u);
  const ragged = rows.find((row) => row.text.length !== width);
  if (ragged) {
    const found = formatCount(ragged.text.length, "cell");
    throw new InputError(`Line ${ragged.number} has ${found}, but the first row has ${width}.`);
  }
  return { field, generations, rule: field.cells.includes(YOUNG) ? SIDOROV : rule, notes: [] };
}

/**
 * Rows of one character a cell. Short rows end in dead cells.
 * @param {Line[]} rows
 * @param {number} width
 * @param {RegExp} foreign matches a character that is no cell
 */
function readRows(rows, width, foreign) {
  const field = new Field(width, rows.length);
  rows.forEach(({ text, number }, y) => {
    const fault = foreign.exec(text);
    if (fault) {
      throw new InputError(
        `Line ${number}, column ${fault.index + 1}: ${quote(fault[0])} is not a cell.`,
      );
    }
    const row = field.row(y);
    const end = Math.min(text.length, width);
    for (let x = 0; x < end; x++) row[x] = STATE_OF_SYMBOL[text.charCodeAt(x)];
  });
  return field;
}

/**
 * The field, or an area of it, as the challenges print it.
 * @param {Field} field
 * @param {Area} area
 */
function writeRows(field, area = { left: 0, top: 0, width: field.width, height: field.height }) {
  const bytes = new Uint8Array((area.width + 1) * area.height).fill("\n".charCodeAt(0));
  for (let y = 0; y < area.height; y++) {
    const row = field.row(area.top + y, area.left, area.left + area.width);
    const start = y * (area.width + 1);
    for (let x = 0; x < row.length; x++) bytes[start + x] = SYMBOL_OF_STATE[row[x]];
  }
  return new TextDecoder().decode(bytes);
}

/**
 * @param {Setup} setup
 * @param {number} generations
 */
function writeCase({ rule, field }, generations) {
  const ruleLine = rule.challenge === "life_table" ? `${rule.notation}\n` : "";
  return `${ruleLine}${generations}\n${writeRows(field)}`;
}

/**
 * Each way in which a case asks more than the statements ask of an entry.
 * @param {Field} field
 * @param {number} generations
 */
function limitsPassed({ width, height }, generations) {
  const limits = [
    { what: "columns", found: width, most: 60 },
    { what: "rows", found: height, most: 40 },
    { what: "generations", found: generations, most: 100 },
    { what: "cells times generations", found: width * height * generations, most: 50_000 },
  ];
  return limits
    .filter(({ found, most }) => found > most)
    .map(
      ({ what, found, most }) => `${formatNumber(found)} ${what} (at most ${formatNumber(most)})`,
    );
}

/**
 * A name that needs no quoting in any shell, and that cannot be taken for an option or a path.
 * @param {string} text
 */
function parseCaseName(text) {
  const name = text.trim();
  if (/^\w[\w-]{0,63}$/.test(name)) return name;
  throw new InputError(
    "A name is 1 to 64 letters, digits, “_” or “-”, and does not start with “-”.",
  );
}

/**
 * @param {Rule} rule
 * @param {string} name from `parseCaseName`
 * @param {string} [input] to give in the command itself, rather than in a file
 */
function addCommand(rule, name, input) {
  const source = input === undefined ? `--input ${name}.in` : `<<'END'\n${input}END`;
  return `golf add ${rule.challenge} ${name} ${source}`;
}
