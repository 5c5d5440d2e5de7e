// A play being tapped onto the board. The keeper says whether it can lie there, and its score.
import { Board } from "./board.js";
import { button, byId } from "./dom.js";
import { ask } from "./keeper.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

export class Draft {
  #squares = [];
  #tiles = new Map();
  #cursor;
  #down = false;
  #blank = false;
  #previews = 0;

  constructor(submit) {
    this.submit = submit;
    this.board = new Board(byId("board"), { tap: (at) => this.#tap(at), key: (key, at) => this.#key(key, at) });
    byId("keys").append(
      ...LETTERS.map((letter) => button(letter, () => this.#lay(letter))),
      button("⌫", () => this.#takeBack(), { "aria-label": "Take back a tile" }),
    );
    byId("draft-turn").onclick = () => this.#turn();
    byId("draft-blank").onclick = () => this.#key("?");
    byId("draft-cancel").onclick = () => this.clear();
    byId("draft-play").onclick = () => this.#play();
  }

  show(squares) {
    this.#squares = squares;
    if ([...this.#tiles.keys()].some((at) => this.#held(at))) this.clear();
    else this.#draw();
  }

  clear() {
    this.#tiles.clear();
    this.#cursor = undefined;
    this.#blank = false;
    this.#draw();
  }

  #held(at) {
    return this.#squares[at].letter && !this.#squares[at].choice;
  }

  #nextFree(at) {
    while (at !== undefined && (this.#held(at) || this.#tiles.has(at))) {
      at = this.board.step(at, +this.#down, +!this.#down);
    }
    return at;
  }

  #tap(at) {
    if (at === this.#cursor) return this.#turn();
    this.#tiles.delete(at);
    this.#cursor = this.#nextFree(at);
    this.#draw();
  }

  #turn() {
    this.#down = !this.#down;
    if (this.#tiles.size) this.#cursor = this.#nextFree([...this.#tiles.keys()].at(-1));
    this.#draw();
  }

  #lay(letter) {
    if (this.#cursor === undefined) return;
    this.#tiles.set(this.#cursor, this.#blank ? letter.toLowerCase() : letter);
    this.#cursor = this.#nextFree(this.#cursor);
    this.#blank = false;
    this.#draw();
  }

  #takeBack() {
    this.#cursor = [...this.#tiles.keys()].at(-1) ?? this.#cursor;
    this.#tiles.delete(this.#cursor);
    this.#draw();
  }

  #key(key, at) {
    if (LETTERS.includes(key.toUpperCase())) {
      if (!this.#tiles.size && this.#cursor === undefined) this.#cursor = this.#nextFree(at);
      this.#lay(key.toUpperCase());
    } else if (key === "?") {
      this.#blank = !this.#blank;
      this.#draw();
    } else if (key === "Enter" && this.#tiles.size) this.#play();
    else if (key === "Enter" || key === " ") this.#tap(at);
    else if (key === "Backspace") this.#takeBack();
    else if (key === "Escape") this.clear();
    else return false;
    return true;
  }

  get #named() {
    return Object.fromEntries([...this.#tiles].map(([at, tile]) => [this.#squares[at].name, tile]));
  }

  async #play() {
    if (await this.submit(this.#named)) this.clear();
  }

  #draw() {
    const active = this.#cursor !== undefined || this.#tiles.size > 0;
    document.body.classList.toggle("drafting", active);
    byId("draft").hidden = !active;
    byId("draft-turn").textContent = this.#down ? "Down ↓" : "Across →";
    byId("draft-blank").setAttribute("aria-pressed", this.#blank);
    this.board.draw(
      this.#squares.map((square, at) => {
        const tile = this.#tiles.get(at);
        if (tile) return { ...square, letter: tile.toUpperCase(), blank: tile > "Z", drafted: true, choice: "" };
        return at === this.#cursor ? { ...square, letter: "", choice: "", cursor: this.#down ? "↓" : "→" } : square;
      }),
    );
    if (active) this.#preview();
  }

  async #preview() {
    const number = ++this.#previews;
    byId("draft-play").disabled = true;
    const found = this.#tiles.size
      ? await ask("preview", { tiles: this.#named }).catch((error) => ({ say: error.message }))
      : { say: "Tap the letters of your new tiles." };
    if (number !== this.#previews) return;
    byId("preview").textContent = found.say;
    byId("draft-play").disabled = !("score" in found);
    byId("draft-play").textContent = "score" in found ? `Play for ${found.score}` : "Play";
  }
}
