"use strict";

// The tab remembers its name, so a reload asks nothing. Any other tab has to say "yes, that is me".
const NAME_KEY = `name on ${document.title}`;

function showName(text, change, action) {
  fill(document.getElementById("who"), text && [h("span", null, text), button(change, action)]);
}

function nameForm(introduction, name, onname, oncancel) {
  const input = h("input.grow", { id: "name", required: true, maxlength: 80, autocomplete: "off", value: name });
  showName();
  newScreen(form(() => onname(input.value), introduction,
    h("label", { for: "name" }, h("h3", null, "Your name or code")),
    h("div.row", null, input, h("button.main", null, oncancel ? "Go on" : "Begin"), oncancel && button("Cancel", oncancel))));
  input.focus();
  input.select();
}

// Neither button has the focus, so that a second Enter on the name does not answer this.
function isThisYou(text, onyes, no, onno) {
  newScreen(h("section.card.narrow", null, h("h1", null, "Is this you?"), h("p", null, text),
    h("div.row.actions", null, button("Yes, go on", onyes, "main"), button(no, onno))));
}

// Ask who is there, and then call `begin` with their name. It is called again whenever the name changes.
function signIn(introduction, begin) {
  const enter = async (name) => {
    await begin(name);
    sessionStorage.setItem(NAME_KEY, name);
    showName(`You are ${name}`, "Change name", ask);
  };
  const claim = async (typed) => {
    const { rater, in_use, answers } = await save("name", { rater: typed });
    if (!in_use || rater === sessionStorage.getItem(NAME_KEY)) return enter(rater);
    const stored = answers ? `has ${answers} ${answers === 1 ? "answer" : "answers"} stored` : "has been given already";
    return isThisYou(`The name \u201c${rater}\u201d ${stored}.`, () => enter(rater), "No, choose another name", ask);
  };
  function ask() {
    const name = sessionStorage.getItem(NAME_KEY);
    const note = name ? `What you have answered stays under the name \u201c${name}\u201d.`
      : "Each answer is stored at once. Give the same name later, in any browser, to go on where you stopped.";
    fill(document.getElementById("status"));
    nameForm([introduction, h("p.soft", null, note)], name, claim, name && (() => enter(name)));
  }
  const known = sessionStorage.getItem(NAME_KEY);
  if (!known) ask();
  else inTurn(() => enter(known).catch((error) => { ask(); throw error; }));
}
