// The challenges' own format: reading a case's input, and writing one.
/* global YOUNG, SIDOROV, parseRule, InputError, quote, parseSide, parseGenerations,
   withoutIndent, checkCells, checkWidths, readRows, writeRows */
/* exported readCase, writeCase, parseCaseName, addCommand */
"use strict";

/**
 * @param {Line[]} lines none of them blank at either end
 * @returns {Pattern}
 */
function readCase(lines) {
  const rule = lines[0].text.includes("/") ? parseRule(lines[0].text) : undefined;
  const count = lines.at(rule ? 1 : 0);
  if (!count) throw new InputError("That is only a rule. Type it in the box beside Any rule.");
  const generations = parseGenerations(count.text);
  const rows = withoutIndent(lines.slice(rule ? 2 : 1));
  if (rows.length === 0) throw new InputError("That is a number with no rows of cells after it.");
  checkCells(rows, rule ? /[^.o]/u : /[^.os]/u, "A case has “.” for dead and “o” for alive.");
  checkWidths(rows);
  parseSide(String(rows[0].text.length), "The case's width");
  parseSide(String(rows.length), "The case's height");
  const field = readRows(rows);
  return { field, generations, rule: field.cells.includes(YOUNG) ? SIDOROV : rule, notes: [] };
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
 * A name that `golf add` takes, that needs no quoting in any shell, and that cannot be taken for an
 * option or a path.
 * @param {string} text
 */
function parseCaseName(text) {
  const name = text.trim();
  if (/^(con|prn|aux|nul|com\d|lpt\d|__pycache__|__MACOSX)$/i.test(name)) {
    throw new InputError(`Some systems reserve the name ${quote(name)}. Choose another.`);
  }
  if (/^\w([\w-]{0,62}\w)?$/.test(name)) return name;
  throw new InputError(
    "A name is 1 to 64 letters, digits, “_” or “-”, and does not start or end with “-”.",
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
