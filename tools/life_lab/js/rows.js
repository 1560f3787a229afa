// Rows of one character a cell, as cases and plaintext both have them.
/* global DEAD, OLD, YOUNG, Field, InputError, formatCount, quote */
/* exported withoutIndent, checkCells, checkWidths, readRows, writeRows */
"use strict";

const SYMBOL_OF_STATE = new Uint8Array(YOUNG + 1);
SYMBOL_OF_STATE[DEAD] = ".".charCodeAt(0);
SYMBOL_OF_STATE[OLD] = "o".charCodeAt(0);
SYMBOL_OF_STATE[YOUNG] = "s".charCodeAt(0);

const STATE_OF_SYMBOL = new Uint8Array(128).fill(OLD);
for (const symbol of ". 0") STATE_OF_SYMBOL[symbol.charCodeAt(0)] = DEAD;
STATE_OF_SYMBOL[SYMBOL_OF_STATE[YOUNG]] = YOUNG;

/**
 * The rows with the leading spaces that are part of the picture put back into their text.
 * @param {Line[]} rows
 * @returns {Line[]}
 */
function withoutIndent(rows) {
  const drawn = rows.filter((row) => row.text);
  if (drawn.some((row) => row.text.includes("."))) {
    checkDottedIndent(drawn);
    return rows;
  }
  const shared = drawn.reduce((least, row) => Math.min(least, row.indent.length), Infinity);
  return rows.map(({ indent, text, number }) => ({
    indent: indent.slice(0, shared),
    text: text && indent.slice(shared) + text,
    number,
  }));
}

/**
 * Where dots are the dead cells, leading spaces are none. Refuse rows that leave this in doubt.
 * @param {Line[]} rows
 */
function checkDottedIndent(rows) {
  const [first] = rows;
  const uneven = rows.find((row) => row.indent.length !== first.indent.length);
  if (!uneven || rows.every((row) => row.text.length === first.text.length)) return;
  if (rows.some((row) => row.indent && row.text.startsWith("."))) return;
  throw new InputError(
    `Lines ${first.number} and ${uneven.number} are indented differently, so the spaces may be ` +
      "dead cells. Use dots or spaces for those, not both.",
  );
}

/**
 * @param {Line[]} rows
 * @param {RegExp} foreign matches a character that is no cell
 * @param {string} advice what the cells are
 */
function checkCells(rows, foreign, advice) {
  for (const { indent, text, number } of rows) {
    const fault = foreign.exec(text);
    if (!fault) continue;
    const place = `Line ${number}, column ${indent.length + fault.index + 1}`;
    throw new InputError(`${place}: ${quote(fault[0])} is not a cell. ${advice}`);
  }
}

/** @param {Line[]} rows */
function checkWidths(rows) {
  const width = rows[0].text.length;
  const ragged = rows.find((row) => row.text.length !== width);
  if (!ragged) return;
  const found = formatCount(ragged.text.length, "cell");
  throw new InputError(`Line ${ragged.number} has ${found}, but the first row has ${width}.`);
}

/**
 * Short rows end in dead cells.
 * @param {Line[]} rows that have passed `checkCells`
 */
function readRows(rows) {
  const field = new Field(Math.max(...rows.map((row) => row.text.length)), rows.length);
  rows.forEach(({ text }, y) => {
    const row = field.row(y);
    for (let x = 0; x < text.length; x++) row[x] = STATE_OF_SYMBOL[text.charCodeAt(x)];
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
