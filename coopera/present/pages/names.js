"use strict";

// A tab remembers its name for this study, so a reload asks nothing. Any other tab has to confirm "yes, that is me".
const NAME_KEY = `name in ${STUDY}`;

function showName(text, change, action) {
  fill(document.getElementById("who"), text && [h("span", null, text), button(change, action)]);
}

function nameForm(introduction, name, onname, oncancel) {
  const input = h("input.grow", { id: "name", required: true, maxlength: 80, autocomplete: "off", value: name });
  const content = form(() => onname(input.value), introduction,
    h("label", { for: "name" }, h("h3", null, "Your name or code")),
    h("div.row", null, input, h("button.main", null, oncancel ? "Go on" : "Begin"), oncancel && button("Cancel", oncancel)));
  showName();
  newScreen({ content, focus: input });
  input.select();
}

// Neither button has the focus, so a second Enter after the name does not answer this question.
function isThisYou(text, onyes, no, onno) {
  const content = h("section.card.narrow", null, h("h1", null, "Is this you?"), h("p", null, text),
    h("div.row.actions", null, button("Yes, go on", onyes, "main"), button(no, onno)));
  newScreen({ content });
}

// Ask who is there, and then show their first unanswered question.
function signIn(...introduction) {
  async function enter(name) {
    await loadView(name);
    sessionStorage.setItem(NAME_KEY, view.name);
    showName(`You are ${view.name}`, "Change name", ask);
  }
  async function lookUp(typed) {
    const { name, in_use, answers } = await save("name", { name: typed });
    if (!in_use || name === sessionStorage.getItem(NAME_KEY)) return enter(name);
    const stored = answers ? `has ${answers} ${answers === 1 ? "answer" : "answers"} stored` : "has been given already";
    return isThisYou(`The name \u201c${name}\u201d ${stored}.`, () => enter(name), "No, choose another name", ask);
  }
  function ask() {
    const name = sessionStorage.getItem(NAME_KEY);
    const note = name ? `What you have answered stays under the name \u201c${name}\u201d.`
      : "Each answer is stored at once. To continue later, in any browser, give the same name again.";
    fill(document.getElementById("status"));
    nameForm([introduction, h("p.soft", null, note)], name, lookUp, name && (() => enter(name)));
  }
  const known = sessionStorage.getItem(NAME_KEY);
  if (!known) ask();
  else inTurn(() => enter(known).catch((error) => { ask(); throw error; }));
}
