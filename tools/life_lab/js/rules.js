// The rules, each with the challenge that it belongs to.
/* global DEAD, OLD, YOUNG, tabulate, InputError, quote */
/* exported CONWAY, DAY_AND_NIGHT, SIDOROV, NAMED_RULES, parseRule, preferNamed */
"use strict";

/**
 * @typedef {object} Rule
 * @property {string} title
 * @property {string} challenge
 * @property {string} notation `B…/S…` with ascending digits; empty if the rule has no such form
 * @property {Uint8Array} table
 */

/**
 * @param {string} born the neighbour counts at which a dead cell is born
 * @param {string} survives those at which a live cell survives
 * @returns {Rule}
 */
function tableRule(born, survives) {
  const ascending = (/** @type {string} */ digits) => [...new Set(digits)].sort().join("");
  const notation = `B${ascending(born)}/S${ascending(survives)}`;
  const table = tabulate((state, old, young) =>
    (state === DEAD ? born : survives).includes(String(old + young)) ? OLD : DEAD,
  );
  return { title: notation, challenge: "life_table", notation, table };
}

/** @type {Rule} */
const CONWAY = { ...tableRule("3", "23"), title: "Conway", challenge: "life" };

/** @type {Rule} */
const DAY_AND_NIGHT = {
  ...tableRule("3678", "34678"),
  title: "Day & Night",
  challenge: "day_and_night",
};

/** @type {Rule} */
const SIDOROV = {
  title: "Sidorov",
  challenge: "life_sidorov",
  notation: "",
  table: tabulate((state, old, young) => {
    if (state === DEAD) return old + young === 3 ? YOUNG : DEAD;
    if (state === YOUNG) return OLD;
    return old + young === 2 || (old === 3 && young === 0) ? OLD : DEAD;
  }),
};

const NAMED_RULES = [CONWAY, DAY_AND_NIGHT, SIDOROV];

const NOTATIONS = [
  /^B(?<born>[0-8]*)[/_]?S(?<survives>[0-8]*)$/i,
  /^S(?<survives>[0-8]*)[/_]?B(?<born>[0-8]*)$/i,
  /^(?<survives>[0-8]*)\/(?<born>[0-8]*)$/,
];

/** @param {string} text `B36/S23`, `S23/B36` or the older `23/36` */
function parseRule(text) {
  for (const notation of NOTATIONS) {
    const groups = notation.exec(text.replace(/\s/g, ""))?.groups;
    if (groups) return tableRule(groups.born, groups.survives);
  }
  throw new InputError(
    `The lab cannot run the rule ${quote(text)}. A rule looks like B36/S23, with digits from 0 to 8.`,
  );
}

/**
 * The same rule under its own name and challenge, if it has them.
 * @param {Rule} rule
 */
function preferNamed(rule) {
  return NAMED_RULES.find((named) => named.notation === rule.notation) ?? rule;
}
