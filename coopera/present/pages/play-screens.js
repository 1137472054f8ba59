"use strict";

// Each returns its `content`, and may have `keys`, a `focus`, and an `update` that shows what is stored so far.
// `draft` stores a step on the screen, and `reply` finishes it.
const stopButton = () => button("Stop for now", () => reply({ action: "stop" }));

function intend(ask) {
  const oninput = () => inTurn(() => text.value.trim() !== soFar.intention && draft({ intention: text.value }));
  const text = h("input.grow", {
    id: "intention", required: true, maxlength: 200, autocomplete: "off", placeholder: "make a cup of tea", value: soFar.intention, oninput,
  });
  const content = form(() => reply({ action: "answer", intention: text.value }), h("p.soft", null, ask.when),
    h("label", { for: "intention" }, h("h1", null, "What do you intend to do this hour?")),
    h("div.row", null, text, h("button.main", null, "Next")),
    h("p.soft", null, `The robot is not told until you give feedback. ${ask.about}`),
    h("div.row.actions", null,
      button("Skip this hour", () => reply({ action: "skip" })), button("End the day", () => reply({ action: "end day" })), stopButton()));
  return { content, focus: text };
}

function choose(ask) {
  const [list, map, count, places] = [h("ol"), h("div"), h("span.soft"), Object.fromEntries(ask.pieces)];
  const picks = () => soFar.picks.map(({ item, piece, motion }) => ({ item, piece, motion }));
  const isPicked = (item) => picks().some((pick) => pick.item === item);
  const toggle = (item) => {
    if (isPicked(item)) return draft({ picks: picks().filter((pick) => pick.item !== item) });
    return picks().length < ask.count && draft({ picks: [...picks(), { item, piece: "", motion: "" }] });
  };
  const change = (item, key) => (value) =>
    inTurn(() => draft({ picks: picks().map((pick) => pick.item === item ? { ...pick, [key]: value } : pick) }));
  const row = (pick, index) => h("li.pick", null, !pick
    ? h("span.soft", null, `${index + 1}. ${index ? "Something that you need next" : "What you begin with"}`)
    : [h("span", null, `${index + 1}. ${capitalised(pick.item)}`),
      !ask.moves && chooser(`Motion with the ${pick.item}`, pick.motions.map((motion) => [motion, motion]), pick.motion, change(pick.item, "motion")),
      chooser(`Place for the ${pick.item}`, pick.places.map((id) => [id, places[id]]), pick.piece, change(pick.item, "piece")),
      pick.note && h("span.note", null, pick.note)]);
  const chips = new Map([...ask.objects, ...ask.other_objects].map((item) =>
    [item, button([h("span", null, item), h("small", null, ask.where[item].join(", "))], () => toggle(item))]));
  const someChips = (items) => h("div.chips", null, items.map((item) => chips.get(item)));
  const begin = button("Begin the hour", () => reply({ action: "answer", picks: picks() }), "main");
  const update = () => {
    const [focused, done] = [document.activeElement?.getAttribute("aria-label"), soFar.picks.length];
    for (const [item, chip] of chips) {
      chip.setAttribute("aria-pressed", isPicked(item));
      chip.disabled = !isPicked(item) && (done === ask.count || (!done && ask.not_first.includes(item)));
    }
    fill(list, Array.from({ length: ask.count }, (_, index) => row(soFar.picks[index], index)));
    [...list.querySelectorAll("select")].find((select) => select.getAttribute("aria-label") === focused)?.focus();
    fill(map, homeMap(soFar.map, "The floor plan, with where your picks are now"));
    fill(count, `${done} of ${ask.count} picked`);
    begin.disabled = done < ask.count;
  };
  const content = h("div.columns", null,
    h("section.card", null, h("p.soft", null, `${ask.when}. You intend to:`), h("h1", null, capitalised(ask.intention)),
      h("p", null, `Pick ${ask.count} things to ${ask.moves ? "move" : "use"}, in order. Each says where it is now.`), someChips(ask.objects),
      ask.other_objects.length > 0 && h("details", { open: ask.other_objects.some(isPicked) },
        h("summary", null, "Everything else in the home"), someChips(ask.other_objects)),
      h("div.row.actions.in-view", null, count)),
    h("section.card", null, h("h2", null, "Your tasks"),
      h("p.soft", null, "You do the first while the robot watches. The others are your needs, which it has to guess. Once the hour has begun, the plan is fixed."),
      list, h("div.row.actions", null, begin, button("Back", () => reply({ action: "back" })), stopButton()), map));
  return { content, update };
}

function asked(ask) {
  const answer = (minded) => () => reply({ action: "answer", minded });
  const content = h("section.card.narrow", null, h("p.soft", null, `${ask.when}. The robot asks what you need:`), h("h1", null, ask.question),
    h("p", null, `By your plan, you answer: ${ask.answer}`), h("p.soft", null, "With your feedback, the robot hears whether you minded being asked."),
    h("div.row.actions", null, button("Glad it asked", answer(false), "main"), button("I would rather not be asked", answer(true)), stopButton()));
  return { content };
}

function judge(ask) {
  const order = [...ask.candidates.keys()].sort((a, b) => ask.candidates[b].offered - ask.candidates[a].offered);
  const open = () => order.filter((index) => soFar.verdicts[index] == null);
  const set = (indices, yes) => indices.length > 0 && draft({ verdicts: Object.fromEntries(indices.map((index) => [index, yes])) });
  const undo = () => soFar.clicks && draft({ undo: soFar.clicks });
  const finish = () => !open().length && reply({ action: "answer", verdicts: soFar.verdicts });
  const rows = ask.candidates.map(({ text, remark }, index) => yesOrNo(text, (yes) => inTurn(() => set([index], yes)), remark));
  const [send, rest, back] = [button("Finish the hour", finish, "main"), button("No to the rest", () => set(open(), false)), button("Undo", undo)];
  const part = (offered, title) => {
    const some = order.filter((index) => ask.candidates[index].offered === offered);
    return some.length > 0 && [h("h3", null, title), h("ul", null, some.map((index) => rows[index]))];
  };
  const update = () => {
    rows.forEach((row, index) => row.show(soFar.verdicts[index], index === open()[0]));
    [send.disabled, rest.disabled, back.disabled] = [open().length > 0, !open().length, !soFar.clicks];
  };
  const content = h("div.columns", null,
    h("section.card", null, h("p.soft", null, `${ask.when}. You intended to:`), h("h1", null, capitalised(ask.intention)),
      h("p", null, ask.needs ? `You needed: ${ask.needs}.` : "You needed nothing."), ask.not_counted.map((note) => h("p.note", null, note)),
      ask.frames.length > 0 && [h("h3", null, "What the robot saw"), frameViewer(ask.frames)]),
    h("section.card", null, h("h2", null, "Would you welcome this?"), !ask.brought && h("p.note", null, "Fetch brought nothing this hour."),
      part(true, "The robot's offers"), part(false, "What it thought of, and left"),
      h("p.soft.keys", null, keyHint("Y", "yes"), keyHint("N", "no"), keyHint("U", "undo"), keyHint("Enter", "finish")),
      h("div.row.actions", null, send, rest, back, stopButton()),
      ask.map.route.length > 0 && [h("h3", null, "Where Fetch went"), homeMap(ask.map, "The floor plan, with Fetch's route")]));
  const answer = (yes) => scrolling(() => set(open().slice(0, 1), yes));
  return { content, update, keys: { y: answer(true), n: answer(false), u: scrolling(undo), enter: finish } };
}

function wait(ask) {
  return { content: h("section.card.narrow", null, h("h1", null, `${ask.text}\u2026`), h("progress.busy")) };
}

function end(ask) {
  return { content: h("section.card.narrow", null, h("h1", null, ask.title), h("p", null, ask.text)) };
}
