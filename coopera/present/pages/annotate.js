"use strict";

function formItem([number, ask, words, [low, high]], answer, onanswer) {
  const radio = (value, text) => h("label", null, h("input", {
    type: "radio", name: `item${number}`, required: true, checked: answer === value, onchange: () => onanswer(number, value),
  }), h("span", null, text));
  const steps = Array.from({ length: high - low + 1 }, (_, step) => radio(low + step, step + 1));
  return h("fieldset", null, h("legend", null, `${number}. ${ask}`), words.length
    ? h("div.words", null, words.map((text, place) => radio(place, text)))
    : [h("div.scale", null, steps), h("div.ends.soft", null, h("span", null, "Not me"), h("span", null, "Just like me"))]);
}

SCREENS.questionnaire = ({ items, answers }) => {
  // The browser ticks a radio before it is saved, so saving goes on until the server has all that the page shows.
  const unsaved = new Map();
  const store = async () => {
    while (unsaved.size) {
      const some = Object.fromEntries(unsaved);
      unsaved.clear();
      await sendStep("draft", { answers: some });
    }
  };
  const onanswer = (number, value) => {
    unsaved.set(number, value);
    inTurn(store);
  };
  const content = form(() => sendStep("form"), h("h1", null, "About you"),
    h("p", null, "Say how well each statement fits you. This form is not a validated test, and it gives no diagnosis."),
    items.map((item) => formItem(item, answers[item[0]], onanswer)), h("div.actions", null, h("button.main", null, "Go on to the scenarios")));
  // Someone who returns to a half-filled form goes on at the first open question.
  return { content, focus: view.done > 0 ? content.querySelector("input:invalid, button") : null };
};

SCREENS.scenario = ({ key, description, actions, frames }) => {
  const isChosen = (place) => view.screen.chosen.includes(actions[place][0]);
  const options = optionList(actions.map(([, text]) => capitalised(text)), (place) => {
    const [number] = actions[place];
    const others = view.screen.chosen.filter((other) => other !== number);
    return sendStep("tick", { number: key, chosen: isChosen(place) ? others : [...others, number] });
  });
  const next = () => sendStep("choose", { number: key, chosen: view.screen.chosen });
  const undoButton = button("Undo", undo);
  const update = () => {
    options.show(isChosen);
    undoButton.disabled = !view.done;
  };
  const content = panes({
    subject: h("h1.scenario", null, capitalised(description)),
    context: [frames.length > 0 && frameViewer(frames)],
    answers: [h("h2", null, "What would you want the robot to do? Choose one or more."), options.buttons,
      h("div.row.actions", null, button("Next", next, "main"), undoButton, keyHints({ Enter: "next", U: "undo" }))],
  });
  return { content, update, keys: { ...options.keys, enter: next, u: undo } };
};

signIn(
  h("h1", null, "How would you like to be helped?"),
  h("p", null, "First come 78 short questions about you. Then you see situations at home, and choose what a robot should do in each."),
  h("p", null, "Your answers are stored under the name that you give, for the people who run this study."),
);
