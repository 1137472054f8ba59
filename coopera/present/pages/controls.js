"use strict";

function showProgress(text, done, total) {
  fill(document.getElementById("status"), h("span", null, text), h("progress", { value: done, max: total || 1 }));
}

function keyHint(key, action) {
  return h("span", null, h("kbd", null, key), ` ${action} `);
}

function button(label, action, kind = "") {
  return h(`button.${kind}`, { type: "button", onclick: () => inTurn(action) }, label);
}

function form(action, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    inTurn(action);
  };
  return h("form.card.narrow", { onsubmit }, children);
}

// A row with Yes and No. Its `show` changes it in place, so that no button goes from under a finger or loses focus.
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

// Make a key's action bring the current question into view. A click must not: its row has to stay under the pointer.
function scrolling(action) {
  return async () => {
    await action();
    document.querySelector(".current")?.scrollIntoView({ block: "nearest" });
  };
}

// Large buttons to choose from. The number keys are 1 to 9, and 0 for the tenth.
function optionList(labels, action) {
  const digits = [..."1234567890"].slice(0, labels.length);
  const onclick = (place) => (event) => {
    if (event.detail > 0) event.currentTarget.blur(); // after a mouse's click, Enter goes on
    inTurn(() => action(place));
  };
  const onkey = (place) => () => {
    buttons[place].scrollIntoView({ block: "nearest" });
    return action(place);
  };
  const buttons = labels.map((label, place) =>
    h("button.option", { onclick: onclick(place) }, digits[place] && h("kbd.keys", null, digits[place]), h("span", null, label)));
  return {
    buttons,
    keys: Object.fromEntries(digits.map((digit, place) => [digit, onkey(place)])),
    show: (isChosen) => buttons.forEach((one, place) => one.setAttribute("aria-pressed", isChosen(place))),
  };
}

function thanks(text, ...actions) {
  return h("section.card.narrow", null, h("h1", null, "That is all. Thank you."),
    h("p", null, `${text} You can close this page.`), h("div.row.actions", null, actions));
}
