"use strict";

const main = document.querySelector("main");
let turn = Promise.resolve();

// Keys may come faster than the server answers. Each waits for the one before, so that none lands on the wrong question.
function inTurn(action) {
  turn = turn.then(action).catch((error) => warn(error.message));
}

function warn(message) {
  const alert = document.getElementById("alert");
  alert.textContent = message;
  alert.hidden = !message;
}

async function call(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error("The server does not answer. All that it has confirmed is stored.");
  });
  const reply = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(reply.error ?? `The server failed with status ${response.status}.`);
  return reply;
}

function showProgress(text, done, total) {
  fill(document.getElementById("status"), h("span", null, text), h("progress", { value: done, max: total || 1 }));
}

function onKeys(actions) {
  document.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input, select")) return;
    const action = actions[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  };
}

function keyHint(key, action) {
  return h("span", null, h("kbd", null, key), ` ${action} `);
}

function yesOrNo(text, answer, current, onanswer, remark) {
  const button = (yes) => h(yes ? "button.yes" : "button.no",
    { "aria-pressed": String(answer === yes), "aria-label": `${yes ? "Yes" : "No"}: ${text}`, onclick: () => onanswer(yes) },
    yes ? "Yes" : "No");
  return h(current ? "li.question.current" : "li.question", null,
    h("span.grow", null, capitalised(text), remark && h("div.soft", null, remark)), button(true), button(false));
}

function askName(introduction, onname) {
  const name = h("input.grow", { id: "name", required: true, maxlength: 80, autocomplete: "off" });
  name.value = sessionStorage.getItem("name") ?? "";
  const onsubmit = (event) => {
    event.preventDefault();
    sessionStorage.setItem("name", name.value);
    onname(name.value);
  };
  onKeys({});
  fill(document.getElementById("status"));
  fill(main, h("form.card.narrow", { onsubmit }, introduction,
    h("label", { for: "name" }, h("h3", null, "Your name or code")),
    h("div.row", null, name, h("button.main", null, "Begin")),
    h("p.soft", null, "Each answer is stored at once. Give the same name later to go on where you stopped.")));
  name.focus();
}
