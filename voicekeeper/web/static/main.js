import { button, byId, classes, make } from "./dom.js";
import { Draft } from "./draft.js";
import { ask, follow, send } from "./keeper.js";
import { close, openPanel } from "./panels.js";
import { Sound } from "./sound.js";

const DOUBLE_TAP_MS = 600;
const LONG_REPLY = 90;

let shown, clockEnds, lastTap = { at: -Infinity };

const sound = new Sound(() => {
  byId("microphone").setAttribute("aria-pressed", sound.on);
  byId("microphone").textContent = sound.on ? "Mic on" : "Listen";
});
const draft = new Draft((tiles) => tap({ tiles }));

function showReply(text, status) {
  byId("say").textContent = text;
  byId("say").className = classes({ [status]: true, long: text.length > LONG_REPLY });
  byId("talk").scrollTop = 0;
}

const showFault = (error) => showReply(error.message, "refused");
const act = (message) => send(message).then(({ acted }) => acted, showFault);

// A button names the screen that it was on, so two people who tap at once act once.
function tap(message) {
  const [now, what] = [performance.now(), JSON.stringify(message)];
  if (now - lastTap.at < DOUBLE_TAP_MS && what === lastTap.what) return false;
  lastTap = { at: now, what };
  return act({ ...message, seen: shown?.id });
}

function scoreCard({ name, score, toPlay, won, gone }) {
  const state = make("span", { class: "unseen" }, toPlay ? ", to play" : won ? ", the winner" : "");
  return make("li", { class: classes({ "to-play": toPlay, won, gone }) },
    make("span", { class: "name" }, name), make("span", { class: "score" }, `${score}`), state);
}

function showScreen(screen) {
  const before = shown;
  shown = screen;
  clockEnds = screen.clock && performance.now() + 1000 * screen.clock.left;
  if (screen.id === before?.id) return;
  const choosing = screen.question?.kind === "choose";
  const rematch = screen.game.over ? [{ label: "Rematch", say: "rematch" }] : [];
  const answers = screen.question ? screen.answers : rematch;
  document.body.classList.toggle("asking", choosing || screen.question?.kind === "confirm");
  document.body.classList.toggle("lesson", screen.lesson);
  byId("leave-lessons").hidden = !screen.lesson;
  byId("scores").replaceChildren(...screen.players.map(scoreCard));
  byId("bag").textContent = screen.players.length ? `${screen.game.bag} in the bag` : "";
  byId("heard").textContent = screen.heard && `“${screen.heard}”`;
  showReply(choosing && screen.status === "question" ? "Which one?" : screen.say, screen.status);
  byId("answers").replaceChildren(...answers.map(({ label, say }) => button(label, () => tap({ text: say }))));
  byId("detail").textContent = screen.detail;
  byId("detail").hidden = !screen.detail;
  byId("challenge").disabled = !screen.canChallenge;
  draft.show(screen.board);
  showClock();
  if (!screen.players.length && !before) openPanel("New game", act);
  else if (screen.players.length && before?.players.length === 0) close();
  sound.speak().catch((error) => (byId("heard").textContent = error.message));
}

function showActivity(activity, note = "") {
  byId("activity").textContent = activity + note;
  byId("activity").className = activity.replace(" ", "-");
}

function showStatus({ activity, listener, overheard }) {
  showActivity(activity, listener && listener !== sound.device ? " on another device" : "");
  if (overheard) byId("heard").textContent = `Not for me: “${overheard}”`;
  sound.follow(listener);
}

function showClock() {
  const clock = shown?.clock;
  byId("clock").hidden = !clock;
  if (!clock) return;
  const left = Math.ceil(clock.paused ? clock.left : Math.max(0, clockEnds - performance.now()) / 1000);
  byId("clock").textContent = `${clock.paused ? "Resume" : "Pause"} ${Math.floor(left / 60)}:${`${left % 60}`.padStart(2, "0")}`;
}

// Not every browser has it, and one may refuse it on a low battery.
const stayAwake = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});

for (const control of document.querySelectorAll("[data-say]")) control.onclick = () => tap({ text: control.dataset.say });
byId("clock").onclick = () => tap({ text: shown.clock.paused ? "resume" : "pause" });
byId("more").onclick = () => openPanel("Scores", act);
byId("panel-close").onclick = close;
byId("leave-lessons").onclick = () => ask("lessons", { on: false }).catch(showFault);
byId("microphone").onclick = () => (sound.on ? sound.stop() : sound.start().catch(showFault));
byId("typing").onsubmit = async (event) => {
  event.preventDefault();
  const text = byId("text").value.trim();
  byId("text").value = "";
  if (text && !(await act({ text }))) byId("text").value ||= text;
};
document.addEventListener("visibilitychange", stayAwake);
document.addEventListener("click", stayAwake, { once: true });
setInterval(showClock, 500);
stayAwake();
follow({ screen: showScreen, status: showStatus, lost: () => showActivity("reconnecting") });
