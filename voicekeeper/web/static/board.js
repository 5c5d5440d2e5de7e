import { classes, make } from "./dom.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

function described(square) {
  const tile = square.letter && `${square.blank ? "blank " : ""}${square.letter}`;
  const offered = square.choice && `choice ${square.choice}`;
  const empty = [square.star && "star", square.bonusName || "empty"];
  return [square.name, ...(tile ? [tile, offered, square.last && "last play"] : empty)].filter(Boolean).join(", ");
}

export class Board {
  constructor(element, { tap, key }) {
    Object.assign(this, { element, tap, key, cells: [], size: 0 });
  }

  #build(squares) {
    this.size = Math.sqrt(squares.length);
    this.cells = squares.map((_, at) =>
      make("div", {
        role: "gridcell",
        tabindex: squares[at].star ? 0 : -1,
        click: () => this.tap(at),
        keydown: (event) => this.#press(event, at),
      }),
    );
    const top = squares.slice(0, this.size);
    const heading = (role, ...text) => make("div", { role }, ...text);
    const corner = heading("columnheader", make("span", { class: "unseen" }, "Row"));
    const rows = top.map((_, row) => [
      heading("rowheader", `${row + 1}`),
      ...this.cells.slice(row * this.size, (row + 1) * this.size),
    ]);
    const columns = [corner, ...top.map((square) => heading("columnheader", square.name[0]))];
    this.element.replaceChildren(...[columns, ...rows].map((row) => make("div", { role: "row" }, row)));
  }

  // The square so many rows and columns away, or undefined off the board.
  step(at, rows, columns) {
    const [row, column] = [Math.floor(at / this.size) + rows, (at % this.size) + columns];
    return [row, column].every((n) => n >= 0 && n < this.size) ? row * this.size + column : undefined;
  }

  focus(at) {
    this.cells.forEach((cell, other) => (cell.tabIndex = other === at ? 0 : -1));
    this.cells[at].focus();
  }

  #press(event, at) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) this.focus(this.step(at, ...ARROWS[event.key]) ?? at);
    else if (!this.key(event.key, at)) return;
    event.preventDefault();
  }

  draw(squares) {
    if (!this.cells.length) this.#build(squares);
    squares.forEach((square, at) => {
      const cell = this.cells[at];
      const { letter, blank, last, choice, drafted, cursor } = square;
      const star = square.star && !letter;
      cell.className = classes({ square: true, tile: letter, blank, last, choice, drafted, cursor, star });
      cell.dataset.bonus = square.bonus;
      cell.dataset.square = square.name;
      cell.setAttribute("aria-label", described(square));
      const corner = choice || (blank || drafted ? "" : square.value);
      const face = cursor || (star ? "★" : square.bonus);
      cell.replaceChildren(...(letter ? [letter, make("small", {}, `${corner}`)] : [face]));
    });
  }
}
