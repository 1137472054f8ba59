"use strict";

SCREENS.day = ({ key, weekday, hours, profiles }) => {
  // A profile is stored when it is pressed. The screen stays until Next, so that a slip can be corrected.
  const options = optionList(profiles.map(labelled), (profile) => sendStep("match", { number: key, profile }));
  const next = () => view.screen.chosen != null && loadView(view.name);
  const [nextButton, undoButton] = [button("Next", next, "main"), button("Undo", undo)];
  const update = () => {
    options.show((place) => place === view.screen.chosen);
    nextButton.disabled = view.screen.chosen == null;
    undoButton.disabled = !view.done;
  };
  const content = panes({
    subject: [h("h1", null, `Someone's ${weekday}`),
      h("ul.day", null, hours.map(([time, intention]) => h("li", null, h("span.soft", null, time), h("span", null, capitalised(intention)))))],
    answers: [h("h2", null, "Whose day is this?"), h("div.profiles", null, options.buttons),
      h("div.row.actions.in-view", null, nextButton, undoButton, keyHints({ Enter: "next", U: "undo" }))],
  });
  return { content, update, keys: { ...options.keys, enter: next, u: undo } };
};

function labelled({ name, text }) {
  return text.startsWith(name) ? [h("strong", null, name), text.slice(name.length)] : [h("strong", null, `${name}. `), text];
}

signIn(
  h("h1", null, "Whose day is this?"),
  h("p", null, "You will see what someone intends to do in each hour of a day at home, and the profiles of several people. All of them are simulated."),
  h("p", null, "Choose the person whose day it most likely is. Judge each day by itself, and guess if you must."),
);
