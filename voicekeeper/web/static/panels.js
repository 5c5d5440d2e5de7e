// What lies around the game, in one dialog.
import { button, byId, make, signed } from "./dom.js";
import { graph } from "./graph.js";
import { ask } from "./keeper.js";

const RULE_TITLES = {
  challenger: "Who may challenge", challenge: "A failed challenge", unknown_words: "Made-up words",
  ending: "The end", word_check: "Looking words up", lexicon: "Word list",
};
const SHORT_CHOICES = {
  "anyone": "Anyone", "next-player": "The next player", "lose-turn": "Loses a turn", "no-penalty": "No penalty",
  "five-points": "Gives 5 points", "ten-points": "Gives 10 points", "stand": "Stand unless challenged",
  "refuse": "Are refused", "family": "Family: two passes each", "club": "Club: six scoreless turns",
  "always": "At any time", "after-game": "After the game", "north-american": "North American",
  "international": "International", "other": "Your own list",
};

const field = (label, control) => make("label", {}, label, control);
const textBox = (name, attributes = {}) => make("input", { name, type: "text", autocomplete: "off", ...attributes });
const link = (label, href) => make("a", { href, target: "_blank", class: "card" }, label);

function form(label, act, ...fields) {
  const submit = (event) => {
    event.preventDefault();
    act(new FormData(event.target));
  };
  return make("form", { submit }, ...fields, make("button", { class: "primary" }, label));
}

function sheetLine(line, act) {
  const cells = [line.player, line.deed, signed(line.score), `${line.total}`];
  const mending = line.entry === null ? [make("p", {}, "To change this, undo back to it.")] : [
    make("p", { class: "soft" }, `${line.direction} from ${line.square}`),
    ...line.arithmetic.map((sum) => make("p", {}, sum)),
    form("Mend", (data) => act({ entry: line.entry, text: data.get("text") }),
      field("It should be", textBox("text", { required: "", placeholder: "HAT, or: the blank is Y" }))),
    button("Remove this play", () => act({ entry: line.entry, text: "remove that" })),
  ];
  return make("details", {}, make("summary", {}, cells.map((cell) => make("span", {}, cell))), mending);
}

const PANELS = {
  async Scores(act) {
    const { players, sheet } = await ask("sheet");
    if (!sheet.length) return [make("p", {}, "Nothing has been played yet.")];
    return [graph(players, sheet), ...sheet.map((line) => sheetLine(line, act)).reverse()];
  },

  async Words(act) {
    const check = form("Check", (data) => act({ text: `is the word ${data.get("word")} a word` }),
      field("Is it a word?", textBox("word", { required: "", maxlength: 15 })));
    const listed = await ask("words").then(
      (words) => make("dl", {}, Object.entries(words).flatMap(([word, meaning]) => [make("dt", {}, word), make("dd", {}, meaning)])),
      (error) => make("p", {}, error.message),
    );
    return [check, make("h3", {}, "Two-letter words"), make("p", { class: "soft" }, "Meanings are model-written."), listed];
  },

  async "New game"(act) {
    const { players, rules, turnSeconds } = await ask("terms");
    const names = [0, 1, 2, 3].map((seat) =>
      field(`Player ${seat + 1}`, textBox("player", { value: players[seat] ?? "", maxlength: 40, required: seat < 2 && "" })));
    const choices = rules.map(({ name, chosen, choices }) => {
      const values = Object.keys(choices).filter((value) => value !== "other" || !(chosen in choices));
      const option = (value) => make("option", { value, selected: [chosen, "other"].includes(value) && "" }, SHORT_CHOICES[value]);
      return field(RULE_TITLES[name], make("select", { name }, values.map(option)));
    });
    const clock = field("Seconds a turn (0 for no clock)", make("input", { name: "turn_seconds", type: "number", min: 0, max: 3600, value: turnSeconds }));
    const start = (data) => {
      const { player, lexicon, turn_seconds, ...chosen } = Object.fromEntries(data);
      const players = data.getAll("player").filter((name) => name.trim());
      act({ terms: { players, rules: { ...chosen, turn_seconds: +turn_seconds }, lexicon: lexicon === "other" ? null : lexicon } });
    };
    return [form("Start the game", start, names, make("details", {}, make("summary", { class: "plain" }, "House rules ▾"), choices, clock))];
  },

  async "Past games"(act) {
    const { games, records } = await ask("games");
    const game = ({ number, day, summary }) => make("div", { class: "card" },
      make("p", {}, summary), make("p", { class: "soft" }, day, " · ",
        make("a", { href: `print.html?sheet=${number}`, target: "_blank" }, `Score sheet of game ${number}`)),
      button(`Open game ${number}`, () => act({ text: `open game ${number}` })));
    return [...records.map((record) => make("p", {}, record)), ...games.map(game)];
  },

  async Help() {
    const { rules } = await ask("guide");
    return [
      button("Learn to play in five minutes", () => ask("lessons", { on: true }).then(close), { class: "primary" }),
      link("Print the score sheet", "print.html?sheet"),
      link("Print the scoring guide and what to say", "print.html?guide"),
      link("Print labels for the board's edges", "print.html?labels"),
      ...rules.flatMap(({ title, text }) => [make("h3", {}, title), make("p", {}, text)]),
    ];
  },
};

export const close = () => byId("panel").close();

export async function openPanel(title, send) {
  const act = (message) => {
    close();
    send(message);
  };
  const tab = (name) => button(name, () => openPanel(name, send), { "aria-pressed": `${name === title}` });
  const content = await PANELS[title](act).catch((error) => [make("p", {}, error.message)]);
  byId("panel-title").textContent = title;
  byId("tabs").replaceChildren(...Object.keys(PANELS).map(tab));
  byId("panel-body").replaceChildren(...content);
  if (byId("panel").open) byId("tabs").querySelector("[aria-pressed=true]").focus();
  else byId("panel").showModal();
}
