"use strict";

// What every served page shares: it shows the server's view, and sends each step with the version of that view.

const DOUBLE_CLICK_MS = 500;
const TIMEOUT_MS = 45000;
const STUDY = document.body.dataset.study;
const main = document.querySelector("main");
const alertBar = document.getElementById("alert");

// For each kind of screen, a function that builds it. Each page's script adds its own.
// A screen has `content`. It may have `keys`, an element to `focus`, and an `update` that shows the latest view.
const SCREENS = {};
let view;
let shown = {};
let queue = Promise.resolve();
let failures = 0;
let clickedAt = -Infinity;

// Input may come faster than the server answers, so each action waits for the one before it.
// After a failure the waiting actions are dropped, because they were meant to follow the one that failed.
function enqueue(action) {
  const failuresBefore = failures;
  if (main.inert) return;
  queue = queue.then(() => failures === failuresBefore && action()).catch((error) => {
    failures += 1;
    warn(error.message);
  });
}

// A click or a key is meant for the screen on which it was made. It is dropped if that screen has gone by its turn.
function inTurn(action) {
  const meantFor = shown;
  enqueue(() => shown === meantFor && action());
}

function warn(...message) {
  fill(alertBar, message);
  alertBar.hidden = !alertBar.hasChildNodes();
}

// Show a message with one button, and take no other input until that button is pressed.
function interrupt(message, label) {
  failures += 1;
  main.inert = true;
  return new Promise((onclick) => {
    warn(h("span", null, message), h("button", { onclick }, label));
    alertBar.focus({ preventScroll: true });
  });
}

async function call(path, body) {
  const headers = { "Content-Type": "application/json", "Coopera-Study": STUDY };
  let response, reply;
  try {
    response = await fetch(`api/${path}`, { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT_MS) });
    reply = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Error("The server does not answer.");
  }
  if (response.ok) return reply;
  const message = reply.error ?? `The server failed with status ${response.status}.`;
  throw Object.assign(new Error(message), { refused: response.status === 400, outOfDate: response.status === 409 });
}

async function reloadAfter(error) {
  await interrupt(error.message, "Reload");
  location.reload();
  await new Promise(() => {}); // nothing more may happen on the old page
}

// Send a request until the server has it. The server takes a step only once, even if it arrives twice.
async function save(path, body) {
  try {
    for (;;) {
      try {
        const reply = await call(path, body);
        warn();
        return reply;
      } catch (error) {
        if (error.refused) throw error;
        if (error.outOfDate) await reloadAfter(error);
        await interrupt(`Your last step is not saved. ${error.message}`, "Try again");
        warn("Saving\u2026");
      }
    }
  } finally {
    main.inert = false;
  }
}

async function sendStep(path, body) {
  show(await save(path, { name: view.name, version: view.version, ...body }));
}

async function loadView(name) {
  const latest = await save("view", { name });
  shown = {};
  show(latest);
}

function show(latest) {
  view = latest;
  const { screen, label, done, total } = view;
  fill(document.getElementById("status"), h("span", null, label ?? `${done} of ${total}`), h("progress", { value: done, max: total || 1 }));
  if (shown.key === screen.key) keepingFocus(() => shown.update?.(), restFocus);
  else newScreen({ key: screen.key, ...SCREENS[screen.kind](screen) });
}

// Replace the screen. The new one ignores clicks for a moment, in case the click that led to it was half of a double click.
function newScreen(screen) {
  shown = screen;
  keepingFocus(() => {
    fill(main, screen.content);
    screen.update?.();
    scrollTo(0, 0);
    screen.focus?.focus();
  }, restFocus);
  const left = clickedAt + DOUBLE_CLICK_MS - performance.now();
  if (left > 0) {
    document.body.classList.add("settling");
    setTimeout(() => document.body.classList.remove("settling"), left);
  }
}

// Put the focus where Enter presses no button: on the current question, or else on the heading.
function restFocus() {
  const resting = main.querySelector(".current") ?? main.querySelector("h1");
  resting.tabIndex = -1;
  resting.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (key === "enter" && event.repeat) event.preventDefault(); // held down, it would press the next screen's button
  const isForAControl = event.target.matches(key === "enter" ? "input, select, button, summary, a" : "input:not([type=range]), select");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isForAControl || main.inert || !shown.keys?.[key]) return;
  event.preventDefault();
  restFocus();
  if (key === "u") enqueue(() => shown.keys?.u?.()); // Undo is about the last answer, whichever screen is shown by then
  else inTurn(shown.keys[key]);
});

// The browser counts the clicks of a mouse's double click. It may not count a finger's, which `newScreen` handles.
document.addEventListener("click", (event) => {
  if (event.detail === 0) return; // a key pressed the button
  clickedAt = performance.now();
  if (!event.target.closest("button")) return;
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  }
  if (shown.keys?.enter) restFocus(); // so that Enter goes on, and does not press this button again
}, true);
