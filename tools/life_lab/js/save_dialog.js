// "Save as case": the start and a generation count as a challenge's input, with its command.
/* global writeCase, judgeSize, parseCaseName, addCommand, parseGenerations, element, readInput,
   MessageLine */
/* exported SaveDialog */
"use strict";

const LONGEST_PREVIEW = 50_000;

class SaveDialog {
  #name = element("case-name", HTMLInputElement);
  #generations = element("case-generations", HTMLInputElement);
  #inline = element("case-inline", HTMLInputElement);
  #result = element("case-result", HTMLElement);
  #message = new MessageLine("save-message");
  #feedback = new MessageLine("save-feedback");
  #case = { file: "", input: "", command: "" };
  #lab;

  /** @param {Lab} lab */
  constructor(lab) {
    this.#lab = lab;
    const dialog = element("save-dialog", HTMLDialogElement);
    dialog.addEventListener("input", () => this.#update());
    element("open-save", HTMLElement).addEventListener("click", () => {
      lab.stop();
      this.#generations.value = String(lab.generation);
      this.#update();
      dialog.showModal();
      this.#name.select();
    });
    element("download", HTMLElement).addEventListener("click", () => this.#download());
    for (const part of /** @type {const} */ (["input", "command"])) {
      element(`copy-${part}`, HTMLElement).addEventListener("click", () => this.#copy(part));
    }
  }

  #update() {
    this.#feedback.say("");
    element("case-challenge", HTMLElement).textContent = this.#lab.setup.rule.challenge;
    this.#result.hidden = !this.#message.attempt(() => this.#compose());
    element("case-file", HTMLElement).textContent = this.#case.file;
    element("case-input", HTMLElement).textContent = preview(this.#case.input);
    element("case-command", HTMLElement).textContent = preview(this.#case.command);
  }

  #compose() {
    const { setup } = this.#lab;
    this.#case = { file: "", input: "", command: "" };
    const name = readInput(this.#name, parseCaseName);
    const generations = readInput(this.#generations, parseGenerations);
    const input = writeCase(setup, generations);
    const command = addCommand(setup.rule, name, this.#inline.checked ? input : undefined);
    this.#case = { file: `${name}.in`, input, command };

    const { text, kind } = judgeSize(setup.field, generations);
    this.#message.say(text, kind);
  }

  #download() {
    const link = document.createElement("a");
    // As text/plain, some browsers would add ".txt" to the name.
    const blob = new Blob([this.#case.input], { type: "application/octet-stream" });
    link.href = URL.createObjectURL(blob);
    link.download = this.#case.file;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  /** @param {"input" | "command"} part */
  #copy(part) {
    navigator.clipboard.writeText(this.#case[part]).then(
      () => this.#feedback.say(`Copied the ${part}.`),
      () => this.#feedback.say("The browser did not allow copying.", "error"),
    );
  }
}

/** @param {string} text */
function preview(text) {
  if (text.length <= LONGEST_PREVIEW) return text;
  return `(Only the beginning is shown. The buttons give all of it.)\n${text.slice(0, 8000)}…`;
}
