import { make } from "./dom.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, MARGIN, LABEL_GAP] = [360, 170, 32, 70, 14, 12];

export function graph(players, sheet) {
  const totals = [0, ...sheet.map((line) => line.total)];
  const [low, high] = [Math.min(...totals), Math.max(10, ...totals)];
  const x = (step) => LEFT + ((WIDTH - LEFT - RIGHT) * step) / Math.max(1, sheet.length);
  const y = (total) => HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * (total - low)) / (high - low);
  const rules = [low, Math.round((low + high) / 2), high].flatMap((total) => [
    make("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(total), y2: y(total) }),
    make("text", { x: LEFT - 4, y: y(total) + 4, "text-anchor": "end" }, `${total}`),
  ]);
  let labelAt = 0;
  const ranked = players.map((player, seat) => ({ ...player, seat })).sort((a, b) => b.score - a.score);
  const curves = ranked.map(({ name, score, seat }) => {
    const own = sheet.flatMap((line, step) => (line.seat === seat ? [[x(step + 1), y(line.total)]] : []));
    const points = [[x(0), y(0)], ...own, [x(sheet.length), y(score)]].join(" ");
    labelAt = Math.max(y(score) + 4, labelAt + LABEL_GAP);
    const label = make("text", { x: WIDTH - RIGHT + 5, y: labelAt }, name.slice(0, 9));
    return make("g", { class: `seat-${seat}` }, make("polyline", { points }), label);
  });
  const told = `Scores, turn by turn. Now ${ranked.map(({ name, score }) => `${name} ${score}`).join(", ")}.`;
  return make("svg", { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": told }, rules, curves);
}
