"use strict";

const TONES = { needed: "good", approved: "warn", unwanted: "bad", failed: "bad" };

// `draft` stores a step on the screen, and `reply` finishes the screen.
async function draft(body) {
  try {
    await sendStep("draft", body);
  } catch (error) {
    show(view); // the step was refused, so put the controls back to what is stored
    throw error;
  }
}

function reply(action, body) {
  return sendStep("reply", { action, ...body });
}

function stopButton() {
  return button("Stop for now", () => reply("stop"));
}

function logCard() {
  const entry = ({ title, guess, offers = [], notes = [] }) => h("li", null,
    h("strong", null, title), guess && h("div.soft", null, guess), notes.map((note) => h("div.note", null, note)),
    h("div.row", null, offers.map(([name, verdict, words]) => h(`span.tag.${TONES[verdict]}`, null, `${name}: ${words}`))));
  return view.log.length > 0 && h("section.card.narrow", null, h("h2", null, "So far"), h("ul.log", null, view.log.map(entry).reverse()));
}

SCREENS.intend = ({ when, about, intention }) => {
  const oninput = () => inTurn(() => text.value.trim() !== view.screen.intention && draft({ intention: text.value }));
  const text = h("input.grow", {
    id: "intention", required: true, maxlength: 200, autocomplete: "off", placeholder: "make a cup of tea", value: intention, oninput,
  });
  const content = form(() => reply("answer", { intention: text.value }), h("p.soft", null, when),
    h("label", { for: "intention" }, h("h1", null, "What do you intend to do this hour?")),
    h("div.row", null, text, h("button.main", null, "Next")),
    h("p.soft", null, `The robot is not told until you give feedback. ${about}`),
    h("div.row.actions", null, button("Skip this hour", () => reply("skip")), button("End the day", () => reply("end day")), stopButton()));
  showPlayer();
  return { content: [content, logCard()], focus: text };
};

SCREENS.choose = (screen) => {
  const [list, map, count] = [h("ol"), h("div"), h("span.soft")];
  const placeNames = Object.fromEntries(screen.pieces);
  const picks = () => view.screen.picks.map(({ item, piece, motion }) => ({ item, piece, motion }));
  const isPicked = (item) => picks().some((pick) => pick.item === item);
  const toggle = (item) => {
    if (isPicked(item)) return draft({ picks: picks().filter((pick) => pick.item !== item) });
    return picks().length < screen.count && draft({ picks: [...picks(), { item, piece: "", motion: "" }] });
  };
  // The player's choice stays in its list even when it no longer fits, until they change it.
  const choice = (label, pick, key, offered, nameOf) => chooser(label,
    [...new Set([...offered, pick[key]])].map((value) => [value, nameOf(value)]), pick[key],
    (value) => inTurn(() => draft({ picks: picks().map((one) => (one.item === pick.item ? { ...one, [key]: value } : one)) })));
  const row = (pick, index) => h("li.pick", null, !pick
    ? h("span.soft", null, `${index + 1}. ${index ? "Something that you need next" : "What you begin with"}`)
    : [h("span", null, `${index + 1}. ${capitalised(pick.item)}`),
      !screen.moves && choice(`Motion with the ${pick.item}`, pick, "motion", pick.motions, (motion) => motion),
      choice(`Place for the ${pick.item}`, pick, "piece", pick.places, (id) => placeNames[id]),
      pick.fault && h("span.note.fault", { role: "status" }, pick.fault), pick.note && h("span.note", null, pick.note)]);
  const chips = new Map([...screen.objects, ...screen.other_objects].map((item) =>
    [item, button([h("span", null, item), h("small", null, screen.where[item].join(", "))], () => toggle(item))]));
  const someChips = (items) => h("div.chips", null, items.map((item) => chips.get(item)));
  const begin = button("Begin the hour", () => reply("answer"), "main");
  const update = () => {
    const rows = view.screen.picks;
    for (const [item, chip] of chips) {
      chip.setAttribute("aria-pressed", isPicked(item));
      chip.disabled = !isPicked(item) && (rows.length === screen.count || (!rows.length && screen.not_first.includes(item)));
    }
    fill(list, Array.from({ length: screen.count }, (_, index) => row(rows[index], index)));
    fill(map, homeMap(view.screen.map, "The floor plan, with where your picks are now"));
    fill(count, `${rows.length} of ${screen.count} picked`);
    begin.disabled = rows.length < screen.count || rows.some((pick) => pick.fault);
  };
  const content = h("div.columns", null,
    h("section.card", null, h("p.soft", null, `${screen.when}. You intend to:`), h("h1", null, capitalised(screen.intention)),
      h("p", null, `Pick ${screen.count} things to ${screen.moves ? "move" : "use"}, in order. Each says where it is now.`), someChips(screen.objects),
      screen.other_objects.length > 0 && h("details", { open: screen.other_objects.some(isPicked) },
        h("summary", null, "Everything else in the home"), someChips(screen.other_objects)),
      h("div.row.actions.in-view", null, count)),
    h("section.card", null, h("h2", null, "Your tasks"),
      h("p.soft", null, "You do the first while the robot watches. The others are your needs, which it has to guess. Once the hour has begun, the plan is fixed."),
      screen.deadline && h("p.soft", null, `Fetch has ${screen.deadline} seconds to find and ${screen.moves ? "move" : "bring"} what you need. Then you see to the rest yourself.`),
      list, h("div.row.actions", null, begin, button("Back", () => reply("back")), stopButton()), map));
  showPlayer();
  return { content, update };
};

SCREENS.asked = ({ when, question, answer, where_is }) => {
  const say = (minded) => () => reply("answer", { minded });
  const [topic, source] = where_is ? ["where something is", "You know your home, so"] : ["what you need", "By your plan,"];
  const content = h("section.card.narrow", null, h("p.soft", null, `${when}. The robot asks ${topic}:`), h("h1", null, question),
    h("p", null, `${source} you answer: ${answer}`), h("p.soft", null, "With your feedback, the robot hears whether you minded being asked."),
    h("div.row.actions", null, button("Glad it asked", say(false), "main"), button("I would rather not be asked", say(true)), stopButton()));
  showPlayer();
  return { content };
};

SCREENS.judge = ({ when, intention, needs, not_counted, frames, brought, candidates, map, timeline, plan }) => {
  const titles = {
    offered: "The robot's offers", withdrawn: "What it meant to offer, and did not in time", considered: "What it considered, and did not offer",
  };
  const inGroup = (group) => [...candidates.keys()].filter((index) => candidates[index].group === group);
  const order = Object.keys(titles).flatMap(inGroup);
  const open = () => order.filter((index) => view.screen.verdicts[index] == null);
  const set = (indices, yes) => indices.length > 0 && draft({ verdicts: Object.fromEntries(indices.map((index) => [index, yes])) });
  const undoClick = () => view.screen.clicks && draft({ undo: true });
  const finish = () => !open().length && reply("answer");
  const rows = candidates.map(({ text, remark }, index) => yesOrNo(text, (yes) => inTurn(() => set([index], yes)), remark));
  const finishButton = button("Finish the hour", finish, "main");
  const restButton = button("No to the rest", () => set(open(), false));
  const undoButton = button("Undo", undoClick);
  const part = ([group, title]) => inGroup(group).length > 0 && [h("h3", null, title), h("ul", null, inGroup(group).map((index) => rows[index]))];
  const update = () => {
    rows.forEach((row, index) => row.show(view.screen.verdicts[index], index === open()[0]));
    finishButton.disabled = open().length > 0;
    restButton.disabled = !open().length;
    undoButton.disabled = !view.screen.clicks;
  };
  const questions = panes({
    subject: [h("p.soft", null, `${when}. You intended to:`), h("h1", null, capitalised(intention)),
      h("p", null, needs ? `You needed: ${needs}.` : "You needed nothing.")],
    context: [...not_counted.map((note) => h("p.note", null, note)), frames.length > 0 && [h("h3", null, "What the robot saw"), frameViewer(frames)]],
    answers: [h("h2", null, candidates.length ? "Would you welcome this?" : "There is nothing to judge"),
      !brought && h("p.note", null, "Fetch brought nothing this hour."),
      Object.entries(titles).map(part),
      h("p", null, keyHints({ Y: "yes", N: "no", U: "undo", Enter: "finish" })),
      h("div.row.actions", null, finishButton, restButton, undoButton, stopButton()),
      map?.route.length > 0 && [h("h3", null, "Where Fetch went"), homeMap(map, "The floor plan, with Fetch's route")]],
  });
  const content = [
    timeline && h("section.card", null, h("h2", null, "What happened this hour"),
      h("p.soft", null, "Your verdicts come below."), timelineView(timeline, plan)),
    questions,
  ];
  const answer = (yes) => thenToCurrent(() => set(open().slice(0, 1), yes));
  showPlayer();
  return { content, update, keys: { y: answer(true), n: answer(false), u: thenToCurrent(undoClick), enter: finish } };
};

SCREENS.wait = () => {
  const heading = h("h1");
  const content = [h("section.card.narrow", null, heading, h("progress.busy")), logCard()];
  showName();
  return { content, update: () => fill(heading, `${view.screen.text}\u2026`) };
};

SCREENS.end = ({ title, text }) => ({
  content: [h("section.card.narrow", null, h("h1", null, title), h("p", null, text)), logCard()],
});
