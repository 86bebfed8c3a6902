// A text box with line numbers, in which one line can be marked.
import { make } from "./elements.js";

// A text with more lines than this is not typed by hand, and numbering it would stall the page.
const mostNumberedLines = 5000;

export class Editor {
  /** @param {HTMLTextAreaElement} box */
  constructor(box) {
    this.box = box;
    this.numbers = make("div", { className: "line-numbers", ariaHidden: "true" });
    this.marked = 0;
    box.before(this.numbers);
    box.addEventListener("input", () => this.mark(0));
    box.addEventListener("scroll", () => (this.numbers.scrollTop = box.scrollTop));
    this.mark(0);
  }

  get text() {
    return this.box.value;
  }

  set text(text) {
    this.box.value = text;
    this.mark(0);
  }

  /** @param {number} line from 1, or 0 for none */
  mark(line) {
    this.marked = line;
    const numbers = this.text.split("\n", mostNumberedLines).map((_, index) => `${index + 1}\n`);
    const marked = line > 0 ? [make("mark", {}, numbers[line - 1] ?? "")] : [];
    this.numbers.replaceChildren(numbers.slice(0, Math.max(0, line - 1)).join(""), ...marked, numbers.slice(line).join(""));
    this.numbers.scrollTop = this.box.scrollTop;
  }

  selectMarked() {
    const lines = this.text.split("\n", this.marked);
    const end = lines.join("\n").length;
    this.box.focus();
    this.box.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    this.box.scrollTop = (this.marked - 3) * parseFloat(getComputedStyle(this.box).lineHeight);
  }
}
