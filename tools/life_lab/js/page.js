// Small helpers for the page's elements.
/* global InputError */
/* exported element, radios, isTextBox, readInput, MessageLine */
"use strict";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} called ${id}.`);
}

/**
 * A group of radio buttons, whose `value` can be read and set.
 * @param {string} name
 */
function radios(name) {
  const found = element("controls", HTMLFormElement).elements.namedItem(name);
  if (found instanceof RadioNodeList) return found;
  throw new Error(`The page has no radio buttons called ${name}.`);
}

/** @param {EventTarget | null} target */
function isTextBox(target) {
  return target instanceof Element && target.matches("input[type=text]");
}

/**
 * What a text box holds. The box is marked as invalid if `parse` throws.
 * @template T
 * @param {HTMLInputElement} input
 * @param {(text: string) => T} parse
 */
function readInput(input, parse) {
  input.ariaInvalid = "true";
  const value = parse(input.value);
  input.ariaInvalid = null;
  return value;
}

/** A live region that tells how the last action went. */
class MessageLine {
  #element;

  /** @param {string} id */
  constructor(id) {
    this.#element = element(id, HTMLElement);
  }

  /** For a line that may stay over the controls, as the page's does on a phone. */
  dismissOnClick() {
    this.#element.addEventListener("click", () => this.say(""));
  }

  /**
   * @param {string} text
   * @param {"note" | "warning" | "error"} kind
   */
  say(text, kind = "note") {
    this.#element.textContent = text;
    this.#element.dataset.kind = kind;
    if (text) this.#element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Do something that may refuse the user's input, and show the reason if it does.
   * @param {() => void} action
   * @returns {boolean} whether it was done
   */
  attempt(action) {
    if (this.#element.dataset.kind === "error") this.say("");
    try {
      action();
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.say(error.message, "error");
      return false;
    }
  }
}
