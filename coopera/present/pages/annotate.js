"use strict";

let rater, view;
let chosen = new Set();

async function send(path, body) {
  view = await call(path, { rater, ...body });
  chosen = new Set();
  warn("");
  (view.form ? showForm : showScenario)();
  scrollTo(0, 0);
}

// The form is scored whole, so until it is handed in, its answers are kept in the browser.
function showForm() {
  const key = `form of ${view.rater}`;
  const answers = JSON.parse(localStorage.getItem(key) ?? "{}");
  const count = () => showProgress(`${Object.keys(answers).length} of ${view.form.length}`, Object.keys(answers).length, view.form.length);
  const item = ([number, ask, options, [low, high]]) => {
    const choices = options.length ? options.map((text, place) => [place, text])
      : Array.from({ length: high - low + 1 }, (_, step) => [low + step, step + 1]);
    const radio = ([value, text]) => h("label", null, h("input", {
      type: "radio", name: `item${number}`, required: true, checked: answers[number] === value,
      onchange: () => {
        answers[number] = value;
        localStorage.setItem(key, JSON.stringify(answers));
        count();
      },
    }), ` ${text}`);
    return h("fieldset", null, h("legend", null, `${number}. ${ask}`), h("div.row", null,
      !options.length && h("span.soft", null, "Not me"), choices.map(radio), !options.length && h("span.soft", null, "Just like me")));
  };
  const onsubmit = (event) => {
    event.preventDefault();
    inTurn(() => send("form", { answers }).then(() => localStorage.removeItem(key)));
  };
  onKeys({});
  count();
  fill(main, h("form.card.narrow", { onsubmit }, h("h1", null, "About you"),
    h("p", null, "Say how well each statement fits you. This form is not a validated test, and it gives no diagnosis."),
    view.form.map(item), h("div.actions", null, h("button.main", null, "Go on to the scenarios"))));
}

function showScenario() {
  showProgress(`${view.answered} of ${view.total}`, view.answered, view.total);
  const undo = () => inTurn(() => view.answered && send("undo", {}));
  const others = [h("button", { onclick: undo, disabled: !view.answered }, "Undo"), h("button", { onclick: welcome }, "Change name")];
  if (!view.actions) {
    onKeys({ u: undo });
    fill(main, h("section.card.narrow", null, h("h1", null, "That is all. Thank you."),
      h("p", null, "Your choices are stored. You can close this page."), h("div.row.actions", null, others)));
    return;
  }
  const toggle = (place) => inTurn(() => {
    const [number] = view.actions?.[place] ?? [];
    if (number && !chosen.delete(number)) chosen.add(number);
    document.querySelectorAll(".option").forEach((button, index) => button.setAttribute("aria-pressed", chosen.has(view.actions[index][0])));
  });
  const next = () => inTurn(() => view.actions && send("choose", { number: view.number, chosen: [...chosen] }));
  onKeys({ ...Object.fromEntries([..."123456789"].map((key) => [key, () => toggle(key - 1)])), enter: next, u: undo });
  fill(main, h("div.columns", null,
    h("section.card", null, view.frames.length > 0 && frameViewer(view.frames), h("p", null, h("strong", null, capitalised(view.description)))),
    h("section.card", null, h("h2", null, "What would you want the robot to do? Choose one or more."),
      view.actions.map(([, text], place) => h("button.option", { "aria-pressed": "false", onclick: () => toggle(place) },
        h("kbd.keys", null, place + 1), " ", capitalised(text))),
      h("p.soft.keys", null, keyHint("Enter", "next"), keyHint("U", "undo")),
      h("div.row.actions", null, h("button.main", { onclick: next }, "Next"), others))));
}

function begin(name) {
  rater = name;
  inTurn(() => send("next", {}));
}

function welcome() {
  askName([
    h("h1", null, "How would you like to be helped?"),
    h("p", null, "First come 78 short questions about you. Then you see situations at home, and choose what a robot should do in each."),
    h("p", null, "Your answers are stored under the name that you give, for the people who run this study."),
  ], begin);
}

if (sessionStorage.getItem("name")) begin(sessionStorage.getItem("name"));
welcome();
