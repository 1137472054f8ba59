"use strict";

let rater, view, cursor, rows;
const undoButton = button("Undo", undo);

async function send(path, body) {
  const before = view && (view.screen?.number ?? "end");
  view = await save(path, { rater, ...body });
  const questions = view.screen?.questions ?? [];
  const moved = (view.screen?.number ?? "end") !== before;
  const wanted = [
    (question) => question.code === view.undone,
    (question, index) => !moved && index > cursor && question.yes == null,
    (question) => question.yes == null,
  ];
  cursor = wanted.map((test) => questions.findIndex(test)).find((index) => index >= 0) ?? 0;
  if (moved) showScreen();
  update();
}

function undo() {
  return view.answered && send("undo", { version: view.version });
}

const answerCurrent = (yes) => scrolling(() => send("answer", { code: view.screen.questions[cursor].code, yes }));
const move = (by) => scrolling(() => {
  cursor = Math.min(Math.max(cursor + by, 0), rows.length - 1);
  update();
});

// The click names its question, so a correction counts even if the next screen arrives before its turn.
function answerClicked(screen, index, yes) {
  enqueue(() => {
    if (view.screen?.number === screen.number) cursor = index;
    return send("answer", { code: screen.questions[index].code, yes });
  });
}

function update() {
  showProgress(`${view.answered} of ${view.total}`, view.answered, view.total);
  undoButton.disabled = !view.answered;
  rows.forEach((row, index) => row.show(view.screen.questions[index].yes, index === cursor));
}

function showScreen() {
  const { screen } = view;
  rows = (screen?.questions ?? []).map(({ text }, index) => yesOrNo(text, (yes) => answerClicked(screen, index, yes)));
  if (!screen) {
    newScreen(thanks(`Your ${view.total} answers are stored.`, undoButton), { u: undo });
    return;
  }
  const keys = { y: answerCurrent(true), n: answerCurrent(false), u: scrolling(undo), arrowup: move(-1), arrowdown: move(1) };
  newScreen(h("div.columns", null,
    h("section.card", null, h("p", null, screen.persona), h("h3", null, `On ${screen.when}, ${screen.name} intends to`),
      h("h1", null, capitalised(screen.intention)), screen.frames.length > 0 && frameViewer(screen.frames)),
    h("section.card", null, h("h2", null, `Would ${screen.name} welcome this from the robot?`), h("ul", null, rows),
      h("p.soft.keys", null, keyHint("Y", "yes"), keyHint("N", "no"), keyHint("U", "undo"), keyHint("\u2191 \u2193", "move")),
      h("div.row.actions", null, undoButton))), keys);
}

signIn([
  h("h1", null, "Would this help?"),
  h("p", null, "You will see who a person is and what they intend to do this hour, with any pictures of how they begin."),
  h("p", null, "For each thing that a home robot could do, say whether that person would welcome it then."),
], (name) => {
  [rater, view] = [name, null];
  return send("next", {});
});
