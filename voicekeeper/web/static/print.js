// The printable pages: print.html?sheet, ?sheet=3, ?guide and ?labels.
import { button, make, signed } from "./dom.js";
import { ask } from "./keeper.js";

const FEWEST_ROWS = 24;

const PAGES = {
  async sheet(number) {
    const { players, sheet } = await ask(number ? `sheet/${number}` : "sheet");
    const columns = players.map((_, seat) => sheet.filter((line) => line.seat === seat));
    const length = Math.max(FEWEST_ROWS, ...columns.map((lines) => lines.length));
    const cells = (line) => [
      make("td", { colspan: 3 }, line ? `${line.deed} ${signed(line.score)}` : ""),
      make("td", { class: "number" }, line ? `${line.total}` : ""),
    ];
    const heading = players.map(({ name, score }) => make("th", { colspan: 4, scope: "colgroup" }, `${name}: ${score}`));
    const rows = Array.from({ length }, (_, at) => make("tr", {}, columns.flatMap((lines) => cells(lines[at]))));
    return ["Score sheet", make("table", {}, make("tr", {}, heading), rows)];
  },

  async guide() {
    const { rules, phrases } = await ask("guide");
    const said = [...new Set(phrases.map(({ group }) => group))].flatMap((title) => [
      make("h2", {}, `Say it: ${title}`),
      make("p", {}, phrases.filter(({ group }) => group === title)
        .flatMap(({ examples }, at) => (at || title !== "playing" ? examples.slice(0, 1) : examples))
        .map((example) => `“${example}”`).join(" · ")),
    ]);
    const told = rules.flatMap(({ title, text }) => [make("h2", {}, title), make("p", {}, text)]);
    return ["Scoring guide", make("div", { class: "guide" }, told, said)];
  },

  async labels() {
    const resize = (mm) => document.body.style.setProperty("--square", `${mm}mm`);
    const strips = (kind, names) => [names.slice(0, 8), names.slice(8)].map((part) =>
      make("div", { class: `strip ${kind}` }, part.map((name) => make("b", {}, make("span", {}, name)))));
    const columns = [..."ABCDEFGHIJKLMNO"];
    const size = make("input", { type: "number", min: 10, max: 23.5, step: 0.1, value: 21, input: (event) => resize(event.target.value) });
    resize(size.value);
    return [
      "Labels for the board's edges",
      make("p", {}, "Print at 100%, cut out and join. Letters go along the top from the left, and numbers down the side from the top. The star is H8."),
      make("label", { class: "on-screen" }, "The board's width over its 15 squares, divided by 15, in mm: ", size),
      ...strips("columns", columns),
      ...strips("rows", columns.map((_, row) => `${row + 1}`)),
    ];
  },
};

const query = new URLSearchParams(location.search);
const page = Object.keys(PAGES).find((name) => query.has(name)) ?? "guide";
const [title, ...content] = await PAGES[page](query.get(page)).catch((error) => [error.message]);
document.title = `${title} · voicekeeper`;
document.querySelector("main").append(make("h1", {}, title), button("Print", () => print(), { class: "on-screen" }), ...content);
