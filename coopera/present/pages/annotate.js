"use strict";

let rater, view;

async function send(path, body) {
  view = await save(path, { rater, ...body });
  (view.form ? showForm : showScenario)();
}

function formItem([number, ask, words, [low, high]], onanswer) {
  const radio = (value, text) => h("label", null, h("input", {
    type: "radio", name: `item${number}`, required: true, checked: view.answers[number] === value,
    onchange: () => onanswer(number, value),
  }), h("span", null, text));
  const steps = Array.from({ length: high - low + 1 }, (_, step) => radio(low + step, step + 1));
  return h("fieldset", null, h("legend", null, `${number}. ${ask}`), words.length
    ? h("div.words", null, words.map((text, place) => radio(place, text)))
    : [h("div.scale", null, steps), h("div.ends.soft", null, h("span", null, "Not me"), h("span", null, "Just like me"))]);
}

function showForm() {
  const shown = { ...view.answers };
  const count = () => {
    const done = Object.keys(view.answers).length;
    showProgress(`${done} of ${view.form.length}`, done, view.form.length);
  };
  // A radio is ticked before it is saved, so this goes on until the server has all that the page shows.
  const unsaved = new Map();
  const store = async () => {
    while (unsaved.size && view.form) {
      const answers = Object.fromEntries(unsaved);
      unsaved.clear();
      view = await save("draft", { rater, answers });
    }
    (view.form ? count : showScenario)();
  };
  const onanswer = (number, value) => {
    shown[number] = value;
    unsaved.set(number, value);
    inTurn(store);
  };
  const sheet = form(() => send("form", { answers: shown }), h("h1", null, "About you"),
    h("p", null, "Say how well each statement fits you. This form is not a validated test, and it gives no diagnosis."),
    view.form.map((item) => formItem(item, onanswer)), h("div.actions", null, h("button.main", null, "Go on to the scenarios")));
  count();
  newScreen(sheet);
  if (Object.keys(shown).length) (sheet.querySelector("fieldset:invalid") ?? sheet.lastChild).scrollIntoView({ block: "center" });
}

function showScenario() {
  showProgress(`${view.answered} of ${view.total}`, view.answered, view.total);
  const undo = () => view.answered && send("undo", { version: view.version });
  const undoButton = Object.assign(button("Undo", undo), { disabled: !view.answered });
  if (!view.actions) {
    newScreen(thanks("Your choices are stored.", undoButton), { u: undo });
    return;
  }
  const isChosen = (place) => view.chosen.includes(view.actions[place][0]);
  const options = optionList(view.actions.map(([, text]) => capitalised(text)), async (place) => {
    const [number] = view.actions[place];
    const chosen = isChosen(place) ? view.chosen.filter((other) => other !== number) : [...view.chosen, number];
    await save("tick", { rater, number: view.number, chosen });
    view.chosen = chosen;
    options.show(isChosen);
  });
  const next = () => send("choose", { number: view.number, chosen: view.chosen });
  options.show(isChosen);
  newScreen(h("div.columns", null,
    h("section.card", null, view.frames.length > 0 && frameViewer(view.frames), h("p", null, h("strong", null, capitalised(view.description)))),
    h("section.card", null, h("h2", null, "What would you want the robot to do? Choose one or more."), options.buttons,
      h("p.soft.keys", null, keyHint("Enter", "next"), keyHint("U", "undo")),
      h("div.row.actions", null, button("Next", next, "main"), undoButton))), { ...options.keys, enter: next, u: undo });
}

signIn([
  h("h1", null, "How would you like to be helped?"),
  h("p", null, "First come 78 short questions about you. Then you see situations at home, and choose what a robot should do in each."),
  h("p", null, "Your answers are stored under the name that you give, for the people who run this study."),
], async (name) => {
  rater = name;
  const inBrowser = localStorage.getItem(`form of ${name}`); // where an older version kept a half-filled form
  await send(inBrowser ? "draft" : "next", inBrowser && { answers: JSON.parse(inBrowser) });
  localStorage.removeItem(`form of ${name}`);
});
