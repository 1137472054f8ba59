"use strict";

const TONES = { needed: "good", approved: "warn", unwanted: "bad", failed: "bad" };
const RECONNECT_MS = 2000;
const log = h("div");
let state = { version: -1 };
let soFar, shown, askingName;

async function draft(body) {
  const { turn } = shown;
  try {
    const stored = await save("draft", { turn, ...body });
    if (shown.turn === turn) soFar = stored;
  } finally {
    shown.update?.(); // after a refusal too, so that the page shows nothing that is not stored
  }
}

// The finished screen goes at once, so that nothing more can be pressed on it.
async function reply(body) {
  const { turn } = shown;
  await save("reply", { turn, ...body });
  if (shown.turn !== turn) return;
  shown = {};
  newScreen([wait({ text: "One moment" }).content, log]);
}

function entry({ title, guess, offers = [], notes = [] }) {
  return h("li", null, h("strong", null, title), guess && h("div.soft", null, guess), notes.map((note) => h("div.note", null, note)),
    h("div.row", null, offers.map(([name, verdict]) => h(`span.tag.${TONES[verdict]}`, null, `${name}: ${verdict}`))));
}

// A game has one player, so a name is optional, and changing it renames the game.
function changeName() {
  askingName = true;
  const rename = async (name) => carryOn((await save("name", { rater: name })).rater);
  nameForm([h("h1", null, "Who is playing?"), h("p", null, "Anyone who opens this game later is asked whether they are you.")],
    state.name, rename, () => carryOn(state.name));
}

function checkName() {
  askingName = true;
  showName();
  isThisYou(`This game is being played by \u201c${state.name}\u201d.`, () => carryOn(state.name), "No", () => newScreen(
    h("section.card.narrow", null, h("h1", null, "This game is someone else's"),
      h("p", null, "Ask whoever gave you the link for a game of your own."), button("Back", checkName))));
}

async function carryOn(name) {
  sessionStorage.setItem(NAME_KEY, name);
  state = await call("state");
  [askingName, shown] = [false, null];
  render();
}

function render() {
  const { ask, name, turn } = state;
  showProgress(state.where, state.done, state.total);
  if (askingName && ask.kind !== "end") return;
  if (state.so_far && name && name !== sessionStorage.getItem(NAME_KEY)) {
    checkName();
    return;
  }
  showName(state.so_far && (name ? `You are ${name}` : "You play anonymously"), name ? "Change name" : "Give a name", changeName);
  fill(log, state.log.length > 0 && ["intend", "wait", "end"].includes(ask.kind)
    && h("section.card.narrow", null, h("h2", null, "So far"), h("ul.log", null, state.log.map(entry).reverse())));
  if (shown?.turn === turn) return;
  soFar = state.so_far;
  shown = { turn, ...{ intend, choose, asked, judge, wait, end }[ask.kind](ask) };
  shown.update?.();
  newScreen([shown.content, log], shown.keys);
  shown.focus?.focus();
}

// After a stop this goes on asking, so that the page comes back by itself when the game is started again.
async function follow() {
  for (let lost = false;;) {
    const next = await call(`state?after=${lost ? -1 : state.version}`).catch((error) => {
      if (!main.inert && state.ask?.kind !== "end") warn(`${error.message} All that it has confirmed is stored.`);
    });
    if (next) {
      if (lost && !main.inert) warn();
      state = next;
      render();
    } else await new Promise((resolve) => setTimeout(resolve, RECONNECT_MS));
    lost = !next;
  }
}

follow();
