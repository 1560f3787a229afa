// The built-in starting fields, and what becomes of a start when the rule or the size changes.
/* global OLD, YOUNG, Field, CONWAY, DAY_AND_NIGHT, SIDOROV, MAX_SIDE, parseDensity */
/* exported firstSetup, usualDensity, withRecipe, withRule, withSize, withPattern */
"use strict";

/**
 * All that decides a run.
 * @typedef {object} Setup
 * @property {Rule} rule
 * @property {Field} field generation 0
 * @property {string | null} recipe the built-in start that made the field; null once it is edited
 */

/** @typedef {string | null} Density as the user typed it; null for the rule's usual one */

const PATTERN_MARGIN = 20;

// Each fills an empty field.
/** @type {Record<string, (field: Field, rule: Rule, density: Density) => void>} */
const RECIPES = { random: scatter, pentomino: placePentomino, lattice: layLattice, empty() {} };

/**
 * @param {Field} field
 * @param {Rule} rule
 * @param {Density} density
 */
function scatter({ cells }, rule, density) {
  const chance = parseDensity(density ?? usualDensity(rule));
  for (let i = 0; i < cells.length; i++) cells[i] = Number(Math.random() < chance) * OLD;
}

/** @param {Field} field */
function placePentomino(field) {
  const pentomino = new Field(3, 3, Uint8Array.of(0, OLD, OLD, OLD, OLD, 0, 0, OLD, 0));
  field.cells.set(pentomino.centredOn(field.width, field.height).cells);
}

/**
 * Blocks one cell apart, which are still, and a flaw near the middle that brings them down.
 * @param {Field} field
 * @param {Rule} rule
 */
function layLattice(field, rule) {
  const blocks = field.row(0).map((_, x) => (x % 3 < 2 ? OLD : 0));
  for (let y = 0; y < field.height; y++) if (y % 3 < 2) field.row(y).set(blocks);
  const gap = 3 * Math.floor(field.width / 6) + 2;
  const top = 3 * Math.floor(field.height / 6);
  field.row(top)[gap] = OLD;
  // Under Day & Night the lattice stands still with any one cell more.
  if (isDayAndNight(rule)) field.row(top + 1)[gap] = OLD;
}

/** @param {Rule} rule */
function isDayAndNight(rule) {
  return rule.notation === DAY_AND_NIGHT.notation;
}

/** @param {Rule} rule */
function usualDensity(rule) {
  return isDayAndNight(rule) ? "1/2" : "1/6";
}

function firstSetup() {
  const field = new Field(180, 150);
  return withRecipe({ rule: CONWAY, field, recipe: null }, "random", null);
}

/**
 * @param {Setup} setup
 * @param {string} recipe
 * @param {Density} density
 * @param {{width: number, height: number}} size
 * @returns {Setup}
 */
function withRecipe(setup, recipe, density, { width, height } = setup.field) {
  const field = new Field(width, height);
  RECIPES[recipe](field, setup.rule, density);
  return { ...setup, field, recipe };
}

/**
 * The same start under another rule. A built-in start that depends on the rule is laid afresh.
 * @param {Setup} setup
 * @param {Rule} rule
 * @param {Density} density
 * @returns {Setup}
 */
function withRule(setup, rule, density) {
  const changed = { ...setup, rule };
  if (setup.rule === SIDOROV && rule !== SIDOROV) changed.field = grownOld(setup.field);
  if (isDayAndNight(rule) === isDayAndNight(setup.rule)) return changed;
  if (setup.recipe === "random" && density !== null) return changed;
  return setup.recipe ? withRecipe(changed, setup.recipe, density) : changed;
}

/** @param {Field} field */
function grownOld(field) {
  const result = field.copy();
  const { cells } = result;
  for (let i = 0; i < cells.length; i++) if (cells[i] === YOUNG) cells[i] = OLD;
  return result;
}

/**
 * @param {Setup} setup
 * @param {{width: number, height: number}} size
 * @param {Density} density
 * @returns {Setup}
 */
function withSize(setup, size, density) {
  if (setup.recipe) return withRecipe(setup, setup.recipe, density, size);
  return { ...setup, field: setup.field.centredOn(size.width, size.height) };
}

/**
 * A case brings its own field. A pattern goes in the middle of this one, which grows if it must.
 * @param {Setup} setup
 * @param {Pattern} pattern
 * @returns {Setup}
 */
function withPattern(setup, pattern) {
  const rule = pattern.rule ?? setup.rule;
  let { field } = pattern;
  if (pattern.generations === undefined) {
    const { width, height } = setup.field;
    field = field.centredOn(roomFor(field.width, width), roomFor(field.height, height));
  }
  return { rule, field, recipe: null };
}

/**
 * @param {number} needed
 * @param {number} side
 */
function roomFor(needed, side) {
  return needed <= side ? side : Math.min(needed + 2 * PATTERN_MARGIN, MAX_SIDE);
}
