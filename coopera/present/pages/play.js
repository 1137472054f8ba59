"use strict";

const WAITING_POLL_MS = 200;
const ENDED_POLL_MS = 2000;

// A game has one player, so a name is optional, and changing it renames the game.
function showPlayer() {
  showName(view.player ? `You are ${view.player}` : "You play anonymously", view.player ? "Change name" : "Give a name", askName);
}

function askName() {
  const rename = async (player) => {
    await sendStep("rename", { player });
    sessionStorage.setItem(NAME_KEY, view.player);
  };
  nameForm([h("h1", null, "Who is playing?"), h("p", null, "Anyone who opens this game later is asked whether they are you.")],
    view.player, rename, () => show(view));
}

function checkName() {
  const yes = () => {
    sessionStorage.setItem(NAME_KEY, view.player);
    return loadView();
  };
  const no = () => newScreen({
    content: h("section.card.narrow", null, h("h1", null, "This game is someone else's"),
      h("p", null, "Ask whoever gave you the link for a game of your own."), button("Back", checkName)),
  });
  isThisYou(`This game is being played by \u201c${view.player}\u201d.`, yes, "No", no);
}

function hasQuestion(one) {
  return one && !["wait", "end"].includes(one.screen.kind);
}

// While the game asks nothing, keep fetching the view. That goes on after a stop, so the page follows a restarted game.
async function follow() {
  for (;;) {
    if (!hasQuestion(view)) {
      try {
        const latest = await call("view", {});
        warn();
        if (hasQuestion(latest) && latest.player && latest.player !== sessionStorage.getItem(NAME_KEY)) {
          view = latest;
          checkName();
        } else show(latest);
      } catch (error) {
        if (view?.screen.kind !== "end") {
          if (error.outOfDate) await reloadAfter(error);
          warn(`${error.message} All your steps so far are stored.`);
        }
      }
    }
    await new Promise((resolve) => setTimeout(resolve, view?.screen.kind === "end" ? ENDED_POLL_MS : WAITING_POLL_MS));
  }
}

follow();
