"use strict";

// The parts from which the served pages build their screens.

function keyHints(hints) {
  return h("span.soft.keys", null, Object.entries(hints).map(([key, action]) => h("span", null, h("kbd", null, key), ` ${action} `)));
}

// Its id lets it keep the keyboard's focus when the next screen has the same button.
function button(label, action, kind = "") {
  const id = typeof label === "string" && label.replaceAll(" ", "-");
  return h(`button.${kind}`, { id, type: "button", onclick: () => inTurn(action) }, label);
}

function form(action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    inTurn(action);
  };
  return h("form.card.narrow", { onsubmit }, children);
}

// Lay out a question. Its `subject` stays in view while the `answers` scroll, on a phone too.
function panes({ subject, context = [], answers }) {
  return h("div.columns.panes", null,
    h("div.about", null, h("section.card.subject", null, subject), context.some(Boolean) && h("section.card.context", null, context)),
    h("section.card", null, answers));
}

// A row with Yes and No. Its `show` changes it in place, so that no button moves from under a finger.
function yesOrNo(text, onanswer, remark) {
  const [yes, no] = ["Yes", "No"].map((word) =>
    h(`button.${word.toLowerCase()}`, { "aria-label": `${word}: ${text}`, onclick: () => onanswer(word === "Yes") }, word));
  const row = h("li.question", null, h("span.grow", null, capitalised(text), remark && h("div.soft", null, remark)), yes, no);
  row.show = (answer, current) => {
    yes.setAttribute("aria-pressed", answer === true);
    no.setAttribute("aria-pressed", answer === false);
    row.classList.toggle("current", current);
  };
  return row;
}

// After a key's action, move to the current question. A click does not, because its row must stay under the pointer.
function thenToCurrent(action) {
  return async () => {
    await action();
    restFocus();
    document.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  };
}

// Large buttons to choose from. The number keys are 1 to 9, and 0 for the tenth.
function optionList(labels, action) {
  const digits = [..."1234567890"].slice(0, labels.length);
  const onkey = (place) => () => {
    buttons[place].scrollIntoView({ block: "nearest" });
    return action(place);
  };
  const buttons = labels.map((label, place) => h("button.option", { onclick: () => inTurn(() => action(place)) },
    digits[place] && h("kbd.keys", null, digits[place]), h("span", null, label)));
  return {
    buttons,
    keys: Object.fromEntries(digits.map((digit, place) => [digit, onkey(place)])),
    show: (isChosen) => buttons.forEach((one, place) => one.setAttribute("aria-pressed", isChosen(place))),
  };
}

function undo() {
  return view.done > 0 && sendStep("undo");
}

SCREENS.finished = () => ({
  content: h("section.card.narrow", null, h("h1", null, "That is all. Thank you."),
    h("p", null, `Your ${view.total} answers are stored. You can close this page.`), h("div.row.actions", null, button("Undo", undo))),
  keys: { u: undo },
});
