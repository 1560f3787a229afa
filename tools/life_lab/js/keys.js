// The keys. Each works a control of the page, which names it in `aria-keyshortcuts`.
/* global element, radios, isTextBox */
/* exported connectKeys */
"use strict";

/** @param {Lab} lab */
function connectKeys(lab) {
  const enabled = element("keys-enabled", HTMLInputElement);
  /** @type {Map<string, () => void>} */
  const actions = new Map([
    ["escape", () => lab.stop()],
    ["v", showNextView],
    ["+", () => zoom(1)],
    ["=", () => zoom(1)],
    ["-", () => zoom(-1)],
  ]);
  for (const control of document.querySelectorAll("[aria-keyshortcuts]")) {
    if (!(control instanceof HTMLElement)) continue;
    for (const key of control.ariaKeyShortcuts?.toLowerCase().split(" ") ?? []) {
      actions.set(key, () => control.checkVisibility() && control.click());
    }
  }

  // Space presses a control that was reached by Tab. After a click it is free to mean "run".
  let tabbing = true;
  addEventListener("pointerdown", () => (tabbing = false));
  addEventListener("keydown", (event) => {
    const key = nameOfKey(event);
    if (key === "tab") tabbing = true;
    const action = actions.get(key);
    if (!action || document.querySelector("dialog[open]")) return;
    if (key.length === 1 && !enabled.checked) return;
    if (key !== "escape" && belongsToControl(key, event.target, tabbing)) return;
    event.preventDefault();
    if (!(event.repeat && ["space", "n"].includes(key))) action();
  });
}

/** @param {KeyboardEvent} event */
function nameOfKey(event) {
  const modifiers = `${event.ctrlKey || event.metaKey ? "control+" : ""}${event.altKey ? "alt+" : ""}`;
  return modifiers + (event.key === " " ? "space" : event.key.toLowerCase());
}

/**
 * @param {string} key
 * @param {EventTarget | null} target
 * @param {boolean} tabbing
 */
function belongsToControl(key, target, tabbing) {
  if (!(target instanceof Element)) return false;
  if (isTextBox(target)) return true;
  return tabbing && target.matches(key === "space" ? "button, input, select" : "select");
}

function showNextView() {
  const views = [...radios("view")];
  views[(views.findIndex((view) => view.checked) + 1) % views.length].click();
}

/** @param {number} pixels */
function zoom(pixels) {
  const size = element("cell-size", HTMLInputElement);
  size.valueAsNumber += pixels;
  size.dispatchEvent(new Event("input"));
}
