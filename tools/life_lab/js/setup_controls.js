// The controls that choose the rule, the size and the start.
/* global NAMED_RULES, SIDOROV, parseRule, parseSide, parseDensity, formatNumber, formatCount,
   usualDensity, withRecipe, withRule, withSize, element, radios, readInput */
/* exported SetupControls */
"use strict";

class SetupControls {
  #rule = radios("rule");
  #notation = element("notation", HTMLInputElement);
  #width = element("width", HTMLInputElement);
  #height = element("height", HTMLInputElement);
  #density = element("density", HTMLInputElement);
  #undo = element("undo", HTMLButtonElement);
  /** @type {Density} kept apart from the run, so that no rule, load or Undo loses it */
  #typedDensity = null;
  #lab;
  #message;

  /**
   * @param {Lab} lab
   * @param {MessageLine} message
   */
  constructor(lab, message) {
    this.#lab = lab;
    this.#message = message;
    for (const radio of this.#rule) this.#on(radio, "change", () => this.#chooseRule());
    this.#on(this.#notation, "change", () => this.#typeRule());
    this.#on(this.#width, "change", () => this.#resize());
    this.#on(this.#height, "change", () => this.#resize());
    this.#on(this.#density, "change", () => this.#typeDensity());
    this.#on(this.#undo, "click", () => lab.undo());
    for (const button of element("starts", HTMLElement).querySelectorAll("button")) {
      this.#on(button, "click", () => this.#lay(button.value));
    }
    lab.addEventListener("setup", () => {
      message.say("");
      this.#show();
    });
    this.#show();
  }

  /**
   * @param {EventTarget} target
   * @param {string} type
   * @param {() => void} action
   */
  #on(target, type, action) {
    target.addEventListener(type, () => this.#message.attempt(action));
  }

  #chooseRule() {
    const named = NAMED_RULES.find((rule) => rule.challenge === this.#rule.value);
    if (named) this.#lab.begin(withRule(this.#lab.setup, named, this.#typedDensity));
    else this.#typeRule();
  }

  #typeRule() {
    // Until the notation proves good, the rule in force stays the chosen one.
    this.#rule.value = this.#lab.setup.rule.challenge;
    const rule = readInput(this.#notation, parseRule);
    this.#lab.begin(withRule(this.#lab.setup, rule, this.#typedDensity));
  }

  #typeDensity() {
    const text = this.#density.value.trim();
    if (text) readInput(this.#density, parseDensity);
    this.#typedDensity = text || null;
    this.#showDensity();
    // Only random cells that have not been run or drawn on are worth nothing to the user.
    if (this.#lab.setup.recipe === "random" && this.#lab.generation === 0) this.#lay("random");
    else this.#message.say("Press Random to fill the field at this density.");
  }

  #readSize() {
    return {
      width: readInput(this.#width, (text) => parseSide(text, "Width")),
      height: readInput(this.#height, (text) => parseSide(text, "Height")),
    };
  }

  #resize() {
    const before = this.#lab.setup;
    const size = this.#readSize();
    if (size.width === before.field.width && size.height === before.field.height) return;
    this.#lab.begin(withSize(before, size, this.#typedDensity));
    this.#noteUnevenLattice();
    const lost = before.recipe ? 0 : before.field.population() - this.#lab.population;
    if (lost > 0) {
      const cells = formatCount(lost, "live cell");
      this.#message.say(`The smaller field cuts off ${cells}. Undo takes that back.`, "warning");
    }
  }

  /** @param {string} recipe */
  #lay(recipe) {
    if (recipe === "random") readInput(this.#density, parseDensity);
    this.#lab.begin(withRecipe(this.#lab.setup, recipe, this.#typedDensity, this.#readSize()));
    this.#noteUnevenLattice();
  }

  #noteUnevenLattice() {
    const { field, recipe } = this.#lab.setup;
    if (recipe === "lattice" && (field.width % 3 || field.height % 3)) {
      this.#message.say("A side is not a multiple of 3, so the lattice does not meet at the edge.");
    }
  }

  #showDensity() {
    fill(this.#density, this.#typedDensity ?? usualDensity(this.#lab.setup.rule));
  }

  #show() {
    const { rule, field } = this.#lab.setup;
    this.#rule.value = rule.challenge;
    if (rule.challenge === "life_table") fill(this.#notation, rule.notation);
    fill(this.#width, String(field.width));
    fill(this.#height, String(field.height));
    this.#showDensity();
    // Not `disabled`, which would drop the keyboard's focus on the last undo.
    this.#undo.ariaDisabled = String(!this.#lab.canUndo);
    const size = `${formatNumber(field.width)} × ${formatNumber(field.height)}`;
    element("summary", HTMLElement).textContent = `${rule.title} · ${size}`;
    document.body.classList.toggle("with-ages", rule === SIDOROV);
    if (rule !== SIDOROV && radios("tool").value === "young") radios("tool").value = "draw";
  }
}

/**
 * @param {HTMLInputElement} input
 * @param {string} value
 */
function fill(input, value) {
  // Writing the same value again would lose the selection of a box that was just tabbed into.
  if (input.value !== value) input.value = value;
  input.ariaInvalid = null;
}
