// Puts the page together.
/* global firstSetup, Lab, Stage, Pen, MessageLine, SetupControls, LoadDialog, SaveDialog, element,
   connectRunControls, connectViewControls, connectKeys */
"use strict";

{
  const setup = firstSetup();
  const stage = new Stage(setup.field);
  const lab = new Lab(setup, (field) => stage.draw(field));
  const message = new MessageLine("message");

  message.dismissOnClick();
  connectViewControls(stage);
  connectRunControls(lab, message);
  connectKeys(lab);
  new SetupControls(lab, message);
  new Pen(lab, stage);
  new LoadDialog(lab, message);
  new SaveDialog(lab);
  element("open-keys", HTMLElement).addEventListener("click", () => {
    element("keys-dialog", HTMLDialogElement).showModal();
  });
  lab.show();
}
