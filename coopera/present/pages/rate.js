"use strict";

let rater, view, cursor;
let frames = { of: null };

async function send(path, body, wanted) {
  const same = view?.screen?.number;
  view = await call(path, { rater, ...body });
  const questions = view.screen?.questions ?? [];
  const open = questions.findIndex((question) => question.yes == null);
  const later = questions.findIndex((question, index) => index > cursor && question.yes == null);
  const moved = view.screen?.number !== same;
  cursor = wanted?.(questions) ?? (moved || later < 0 ? open : later);
  warn("");
  render();
  if (moved) scrollTo(0, 0);
  else document.querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

const answer = (code, yes) => send("answer", { code, yes });
const answerCurrent = (yes) => inTurn(() => view.screen && answer(view.screen.questions[cursor].code, yes));
const undo = () => inTurn(() => view.answered && send("undo", {},
  (questions) => Math.max(0, questions.findIndex((question) => question.code === view.undone))));
const move = (by) => inTurn(() => {
  if (!view.screen) return;
  cursor = Math.min(Math.max(cursor + by, 0), view.screen.questions.length - 1);
  render();
});

function render() {
  const { screen, answered, total } = view;
  showProgress(`${answered} of ${total}`, answered, total);
  onKeys({ y: () => answerCurrent(true), n: () => answerCurrent(false), u: undo, arrowup: () => move(-1), arrowdown: () => move(1) });
  const actions = h("div.row.actions", null,
    h("button", { onclick: undo, disabled: !answered }, "Undo"),
    h("span.soft.grow", null, `Rating as ${view.rater}`), h("button", { onclick: welcome }, "Change rater"));
  if (!screen) {
    fill(main, h("section.card.narrow", null, h("h1", null, "That is all. Thank you."),
      h("p", null, `Your ${total} answers are stored. You can close this page.`), actions));
    return;
  }
  if (frames.of !== String(screen.frames)) frames = { of: String(screen.frames), viewer: frameViewer(screen.frames) };
  fill(main, h("div.columns", null,
    h("section.card", null, h("p", null, screen.persona), h("h3", null, `On ${screen.when}, ${screen.name} intends to`),
      h("h1", null, capitalised(screen.intention)), frames.viewer),
    h("section.card", null, h("h2", null, `Would ${screen.name} welcome this from the robot?`),
      h("ul", null, screen.questions.map(({ code, text, yes }, index) =>
        yesOrNo(text, yes, index === cursor, (given) => inTurn(() => answer(code, given))))),
      h("p.soft.keys", null, keyHint("Y", "yes"), keyHint("N", "no"), keyHint("U", "undo"), keyHint("\u2191 \u2193", "move")),
      actions)));
}

function begin(name) {
  rater = name;
  inTurn(() => send("next", {}));
}

function welcome() {
  askName([
    h("h1", null, "Would this help?"),
    h("p", null, "You will see who a person is, what they intend to do this hour, and pictures of how they begin."),
    h("p", null, "For each thing that a home robot could do, say whether that person would welcome it then."),
  ], begin);
}

if (sessionStorage.getItem("name")) begin(sessionStorage.getItem("name"));
welcome();
