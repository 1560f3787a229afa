// Loading a case or a pattern: from the dialog, a file, a drop or a paste anywhere on the page.
/* global readPattern, checkTextSize, looksLikePattern, withPattern, formatNumber, formatCount,
   element, isTextBox, MessageLine */
/* exported LoadDialog */
"use strict";

// A text box takes seconds to lay out megabytes, so a longer paste is loaded without being shown.
const LONGEST_SHOWN_PASTE = 100_000;
const FROM_THIS_PAGE = "application/x-life-lab";

class LoadDialog {
  #dialog = element("load-dialog", HTMLDialogElement);
  #text = element("pattern", HTMLTextAreaElement);
  #dialogMessage = new MessageLine("load-message");
  #pageMessage;
  #lab;

  /**
   * @param {Lab} lab
   * @param {MessageLine} pageMessage
   */
  constructor(lab, pageMessage) {
    this.#lab = lab;
    this.#pageMessage = pageMessage;
    const picker = element("file", HTMLInputElement);
    element("open-load", HTMLElement).addEventListener("click", () => this.#open());
    element("load", HTMLElement).addEventListener("click", () => this.#load(this.#text.value));
    element("choose-file", HTMLElement).addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      this.#loadFile(picker.files?.[0]);
      picker.value = ""; // Or choosing the same file again would be no change.
    });
    addEventListener("paste", (event) => this.#paste(event));
    addEventListener("dragstart", (event) => event.dataTransfer?.setData(FROM_THIS_PAGE, "yes"));
    for (const type of /** @type {const} */ (["dragenter", "dragover"])) {
      addEventListener(type, (event) => this.#wantsDrop(event) && event.preventDefault());
    }
    addEventListener("drop", (event) => this.#drop(event));
  }

  get #message() {
    return this.#dialog.open ? this.#dialogMessage : this.#pageMessage;
  }

  /** The field must not change behind another dialog. */
  get #mayLoad() {
    return this.#dialog.open || !document.querySelector("dialog[open]");
  }

  #open() {
    this.#dialogMessage.say("");
    this.#dialog.showModal();
    this.#text.select();
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const file = text ? undefined : event.clipboardData?.files[0];
    if (!this.#mayLoad || (!file && this.#belongsInBox(text))) return;
    event.preventDefault();
    if (file) this.#loadFile(file);
    else this.#load(text);
  }

  /** @param {string} text that is being pasted */
  #belongsInBox(text) {
    if (this.#dialog.open) return text.length <= LONGEST_SHOWN_PASTE;
    return isTextBox(document.activeElement) && !looksLikePattern(text);
  }

  /**
   * A slip while selecting in the text view is a drag too, and must not replace the field.
   * @param {DragEvent} event
   */
  #wantsDrop({ dataTransfer, target }) {
    const types = dataTransfer?.types ?? [];
    if (types.includes(FROM_THIS_PAGE)) return false;
    if (types.includes("Files")) return true;
    // The text can be read only at the drop. Until then a box takes the drag by itself.
    const text = dataTransfer?.getData("text/plain") ?? "";
    return types.includes("text/plain") && (!isTextBox(target) || looksLikePattern(text));
  }

  /** @param {DragEvent} event */
  #drop(event) {
    if (!event.dataTransfer || !this.#wantsDrop(event)) return;
    event.preventDefault();
    if (!this.#mayLoad) return;
    const [file] = event.dataTransfer.files;
    if (file) this.#loadFile(file);
    else this.#load(event.dataTransfer.getData("text/plain"));
  }

  /** @param {File | undefined} file */
  #loadFile(file) {
    if (!file || !this.#message.attempt(() => checkTextSize(file.size))) return;
    file.text().then(
      (text) => this.#load(text),
      () => this.#message.say(`The file ${file.name} could not be read.`, "error"),
    );
  }

  /** @param {string} text */
  #load(text) {
    this.#message.attempt(() => {
      const pattern = readPattern(text);
      const before = this.#lab.setup.field;
      this.#lab.begin(withPattern(this.#lab.setup, pattern));
      if (pattern.generations !== undefined) {
        const count = element("count", HTMLInputElement);
        count.value = String(pattern.generations);
        count.ariaInvalid = null;
      }
      this.#dialog.close();
      const kind = pattern.notes.length ? "warning" : "note";
      this.#pageMessage.say(describeLoaded(pattern, before, this.#lab.setup), kind);
    });
  }
}

/**
 * @param {Pattern} pattern
 * @param {Field} before the field that it replaced
 * @param {Setup} setup as it is now
 */
function describeLoaded({ field, generations, rule: ownRule, notes }, before, setup) {
  const { rule, field: after } = setup;
  const isCase = generations !== undefined;
  const grew = !isCase && after.cells.length > before.cells.length;
  return [
    isCase
      ? `Loaded a case of ${sizeOf(field)} and ${formatCount(generations, "generation")}.`
      : `Loaded a pattern of ${sizeOf(field)}.`,
    ...(grew ? [`The field grew from ${sizeOf(before)} to ${sizeOf(after)} to hold it.`] : []),
    ownRule ? `Its rule is ${rule.title}.` : `It names no rule, so ${rule.title} stays.`,
    ...notes,
  ].join(" ");
}

/** @param {Field} field */
function sizeOf({ width, height }) {
  return `${formatNumber(width)} by ${formatNumber(height)}`;
}
