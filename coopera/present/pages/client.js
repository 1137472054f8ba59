"use strict";

const DOUBLE_CLICK_MS = 500;
const PATIENCE_MS = 45000;
const main = document.querySelector("main");
let queue = Promise.resolve();
let [failures, screens, clickedAt, keys] = [0, 0, -Infinity, {}];

// Input may come faster than the server answers, so each action waits for the one before.
// After a failure those that wait are dropped: they were meant for the questions after the one that failed.
function enqueue(action) {
  const before = failures;
  if (main.inert) return;
  queue = queue.then(() => failures === before && action()).catch((error) => {
    failures += 1;
    warn(error.message);
  });
}

// A click is meant for the screen on which it was made, and is dropped if that has gone by its turn.
function inTurn(action) {
  const before = screens;
  enqueue(() => screens === before && action());
}

// A key may be typed ahead. It does what it means on the screen that is there at its turn.
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "enter" && event.repeat) event.preventDefault(); // held down, it would press the next screen's button
  const isTheControls = event.target.matches(key === "enter" ? "input, select, button, summary, a" : "input, select");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTheControls || !keys[key]) return;
  event.preventDefault();
  document.activeElement.blur(); // or the Enter that follows would press a button that was clicked earlier
  enqueue(() => keys[key]?.());
});

function warn(...message) {
  const alert = document.getElementById("alert");
  fill(alert, message);
  alert.hidden = !alert.hasChildNodes();
}

async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  let response, reply;
  try {
    response = await fetch(`api/${path}`, { ...(body && post), signal: AbortSignal.timeout(PATIENCE_MS) });
    reply = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Error("The server does not answer.");
  }
  if (response.ok) return reply;
  const message = reply.error ?? `The server failed with status ${response.status}.`;
  throw Object.assign(new Error(message), { refused: response.status === 400 });
}

// Send a step until the server has it. While it has not, the page takes no other, and says so.
// Every route gives the same result if a request arrives twice.
async function save(path, body) {
  try {
    for (;;) {
      try {
        const reply = await call(path, body);
        warn();
        return reply;
      } catch (error) {
        if (error.refused) throw error;
        failures += 1;
        main.inert = true;
        await new Promise((onclick) => warn(
          h("span", null, `Your last step is not saved. ${error.message}`), h("button", { onclick }, "Try again")));
        warn("Saving\u2026");
      }
    }
  } finally {
    main.inert = false;
  }
}

// The browser counts the clicks of a mouse's double click. Those of a finger it may not, which `newScreen` sees to.
document.addEventListener("click", (event) => {
  if (event.detail > 0) clickedAt = performance.now();
  if (event.detail > 1 && event.target.closest("button")) {
    event.preventDefault();
    event.stopPropagation();
  }
}, true);

// Show another screen. It takes no click until the one that led to it can no longer be half of a double click.
function newScreen(content, itsKeys = {}) {
  screens += 1;
  keys = itsKeys;
  fill(main, content);
  scrollTo(0, 0);
  const left = clickedAt + DOUBLE_CLICK_MS - performance.now();
  if (left > 0) {
    document.body.classList.add("settling");
    setTimeout(() => document.body.classList.remove("settling"), left);
  }
}
