// Whether a case is small enough for the entries, and for `golf add`.
/* global formatNumber, formatCount */
/* exported judgeSize */
"use strict";

// `golf add` gives a reference 10 seconds, and these do 2.5 to 4.5 million cells a second.
// Between the two amounts of work, it depends on the computer.
const REFERENCE_SECONDS = 10;
const SAFE_WORK = 10_000_000;
const HOPELESS_WORK = 100_000_000;

/**
 * What to tell the user of a case this large.
 * @param {Field} field
 * @param {number} generations
 * @returns {{text: string, kind: "note" | "warning" | "error"}}
 */
function judgeSize(field, generations) {
  const passed = limitsPassed(field, generations).join(", ");
  if (!passed) return { text: "Within the entries' limits.", kind: "note" };
  const entries = `Past the entries' limits: ${passed}. A correct entry may fail this case.`;
  const work = field.cells.length * generations;
  if (work <= SAFE_WORK) return { text: entries, kind: "warning" };
  const hopeless = work > HOPELESS_WORK;
  const refusal =
    `golf add ${hopeless ? "will" : "may"} refuse this case: the reference has only ` +
    `${REFERENCE_SECONDS} seconds. ${howToShrink(field, generations)}`;
  return { text: `${refusal}\n${entries}`, kind: hopeless ? "error" : "warning" };
}

/**
 * @param {Field} field
 * @param {number} generations
 */
function howToShrink(field, generations) {
  const fewer = formatCount(Math.floor(SAFE_WORK / field.cells.length), "generation");
  const side = Math.floor(Math.sqrt(SAFE_WORK / generations));
  return `Cut the run to ${fewer}, or the field to ${side} by ${side}.`;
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
