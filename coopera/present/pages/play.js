"use strict";

const TONES = { needed: "good", approved: "warn", unwanted: "bad", failed: "bad" };
const stage = h("div");
const log = h("div");
let state = { version: -1 };

const reply = (body) => call("reply", { turn: state.turn, ...body }).then(() => warn(""), (error) => warn(error.message));
const stopButton = () => h("button", { type: "button", onclick: () => reply({ action: "stop" }) }, "Stop for now");

function intend(ask) {
  const text = h("input.grow", { id: "intention", required: true, maxlength: 200, autocomplete: "off", placeholder: "make a cup of tea" });
  const onsubmit = (event) => {
    event.preventDefault();
    reply({ action: "answer", intention: text.value });
  };
  const other = (action, label) => h("button", { type: "button", onclick: () => reply({ action }) }, label);
  setTimeout(() => text.focus());
  return h("form.card.narrow", { onsubmit }, h("p.soft", null, ask.when),
    h("label", { for: "intention" }, h("h1", null, "What do you intend to do this hour?")),
    h("div.row", null, text, h("button.main", null, "Next")),
    h("p.soft", null, `The robot is not told until you give feedback. ${ask.about}`),
    h("div.row.actions", null, other("skip", "Skip this hour"), other("end day", "End the day"), stopButton()));
}

function choose(ask) {
  const picks = [];
  const [chips, others, list] = [h("div.chips"), h("div.chips"), h("ol")];
  const begin = h("button.main", { onclick: () => reply({ action: "answer", picks }) }, "Begin the hour");
  const motions = ({ item, piece }) => ask.motions[item][piece];
  const settle = (pick) => { if (!ask.moves && !motions(pick).includes(pick.motion)) pick.motion = motions(pick)[0]; };
  const toggle = (item) => {
    const index = picks.findIndex((pick) => pick.item === item);
    if (index >= 0) picks.splice(index, 1);
    else picks.push({ item, piece: picks.at(-1)?.piece ?? ask.pieces[0][0] });
    draw();
  };
  const row = (pick, index) => h("li.pick", null,
    h(pick ? "span" : "span.soft", null, `${index + 1}. ${pick ? capitalised(pick.item) : index ? "Something that you need next" : "What you begin with"}`),
    pick && !ask.moves && chooser(`Motion with the ${pick.item}`, motions(pick).map((motion) => [motion, motion]), pick.motion,
      (motion) => { pick.motion = motion; }),
    pick && chooser(`Place for the ${pick.item}`, ask.pieces, pick.piece, (piece) => { pick.piece = piece; draw(); }));
  function draw() {
    const focused = document.activeElement;
    picks.forEach(settle);
    for (const chip of [...chips.children, ...others.children]) {
      const picked = picks.some((pick) => pick.item === chip.textContent);
      chip.setAttribute("aria-pressed", picked);
      chip.disabled = !picked && picks.length === ask.count;
    }
    fill(list, Array.from({ length: ask.count }, (_, index) => row(picks[index], index)));
    [...list.querySelectorAll("select")].find((select) => select.ariaLabel === focused?.ariaLabel)?.focus();
    begin.disabled = picks.length < ask.count;
  }
  const chip = (item) => h("button", { onclick: () => toggle(item) }, item);
  fill(chips, ask.objects.map(chip));
  fill(others, ask.other_objects.map(chip));
  draw();
  return h("div.columns", null,
    h("section.card", null, h("p.soft", null, `${ask.when}. You intend to:`), h("h1", null, capitalised(ask.intention)),
      h("p", null, `Pick ${ask.count} things to ${ask.moves ? "move" : "use"}, in order.`), chips,
      ask.other_objects.length > 0 && h("details", null, h("summary", null, "Everything else in the home"), others)),
    h("section.card", null, h("h2", null, "Your tasks"),
      h("p.soft", null, "You do the first while the robot watches. The others are your needs, which it has to guess."), list,
      h("div.row.actions", null, begin, h("button", { onclick: () => reply({ action: "back" }) }, "Back"), stopButton())));
}

function judge(ask) {
  const verdicts = ask.candidates.map(() => null);
  const order = [...verdicts.keys()].sort((a, b) => ask.candidates[b].offered - ask.candidates[a].offered);
  const lists = h("div");
  const send = h("button.main", { onclick: () => reply({ action: "answer", verdicts }) }, "Finish the hour");
  const current = () => order.find((index) => verdicts[index] == null);
  const set = (indices, yes) => {
    indices.filter((index) => index != null).forEach((index) => { verdicts[index] = yes; });
    draw();
  };
  const rest = h("button", { onclick: () => set(order.filter((index) => verdicts[index] == null), false) }, "No to the rest");
  const part = (offered, title) => {
    const some = order.filter((index) => ask.candidates[index].offered === offered);
    return some.length > 0 && [h("h3", null, title), h("ul", null, some.map((index) => yesOrNo(ask.candidates[index].text,
      verdicts[index], index === current(), (yes) => set([index], yes), ask.candidates[index].failure)))];
  };
  function draw() {
    fill(lists, part(true, "The robot's offers"), part(false, "What it thought of, and left"));
    send.disabled = current() != null;
    rest.disabled = !send.disabled;
    if (!send.disabled) send.focus();
  }
  onKeys({ y: () => set([current()], true), n: () => set([current()], false), u: () => set([order.findLast((index) => verdicts[index] != null)], null) });
  draw();
  return h("div.columns", null,
    h("section.card", null, h("p.soft", null, `${ask.when}. What the robot saw of:`), h("h1", null, capitalised(ask.intention)),
      frameViewer(ask.frames), h("p", null, `Your plan went on with: ${ask.needs}.`)),
    h("section.card", null, h("h2", null, "Would you welcome this?"), lists,
      h("p.soft.keys", null, keyHint("Y", "yes"), keyHint("N", "no"), keyHint("U", "undo")),
      h("div.row.actions", null, send, rest, stopButton())));
}

function wait(ask) {
  return h("section.card.narrow", null, h("h1", null, `${ask.text}\u2026`), h("progress.busy"));
}

function end(ask) {
  return h("section.card.narrow", null, h("h1", null, ask.title), h("p", null, ask.text));
}

function entry({ title, guess, offers }) {
  return h("li", null, h("strong", null, title), guess && h("div.soft", null, guess),
    offers && h("div.row", null, offers.map(([name, verdict]) => h(`span.tag.${TONES[verdict]}`, null, `${name}: ${verdict}`))));
}

async function follow() {
  while (state.ask?.kind !== "end") {
    try {
      const next = await call(`state?after=${state.version}`);
      if (state.lost) warn("");
      if (next.turn !== state.turn) {
        onKeys({});
        fill(stage, { intend, choose, judge, wait, end }[next.ask.kind](next.ask));
        scrollTo(0, 0);
      }
      state = next;
      showProgress(state.where, state.done, state.total);
      fill(log, state.log.length > 0 && ["intend", "wait", "end"].includes(state.ask.kind)
        && h("section.card.narrow", null, h("h2", null, "So far"), h("ul.log", null, state.log.map(entry).reverse())));
    } catch (error) {
      warn(error.message);
      state = { ...state, version: -1, lost: true };
      await new Promise((resolve) => setTimeout(resolve, 2000));
    }
  }
}

fill(main, stage, log);
follow();
