"use strict";

let rater, view;

async function send(path, body) {
  view = await save(path, { rater, ...body });
  showProgress(`${view.answered} of ${view.total}`, view.answered, view.total);
  const undo = () => view.answered && send("undo", { version: view.version });
  const undoButton = Object.assign(button("Undo", undo), { disabled: !view.answered });
  if (!view.profiles) {
    newScreen(thanks(`Your ${view.total} answers are stored.`, undoButton), { u: undo });
    return;
  }
  // A profile is stored when it is pressed. The page stays until Next, so that a slip of the finger can be mended.
  const options = optionList(view.profiles.map(labelled), async (profile) => {
    const { version, answered, total } = await save("match", { rater, number: view.number, profile });
    view = { ...view, version, answered, chosen: profile };
    showProgress(`${answered} of ${total}`, answered, total);
    update();
  });
  const next = () => view.chosen != null && send("next", {});
  const nextButton = button("Next", next, "main");
  const update = () => {
    options.show((place) => place === view.chosen);
    [nextButton.disabled, undoButton.disabled] = [view.chosen == null, !view.answered];
  };
  update();
  newScreen(h("div.columns", null,
    h("section.card.in-view", null, h("p.soft", null, `Day ${view.number + 1} of ${view.total}`), h("h1", null, `Someone's ${view.weekday}`),
      h("ul.day", null, view.hours.map(([time, intention]) => h("li", null, h("span.soft", null, time), h("span", null, capitalised(intention)))))),
    h("section.card.profiles", null, h("h2", null, "Whose day is this?"), options.buttons,
      h("div.row.actions.in-view", null, nextButton, undoButton, h("span.soft.keys", null, keyHint("Enter", "next"), keyHint("U", "undo"))))),
  { ...options.keys, enter: next, u: undo });
}

function labelled({ name, text }) {
  return text.startsWith(name) ? [h("strong", null, name), text.slice(name.length)] : [h("strong", null, `${name}. `), text];
}

signIn([
  h("h1", null, "Whose day is this?"),
  h("p", null, "You will see what someone means to do in each hour of a day at home, and the profiles of several people. All of them are simulated."),
  h("p", null, "Choose the person whose day it most likely is. Judge each day by itself, and guess if you must."),
], (name) => {
  rater = name;
  return send("next", {});
});
