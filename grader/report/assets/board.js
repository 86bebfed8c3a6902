// Draws rods and disks in any element.

/**
 * @typedef {number} Disk 256 × its size + its colour
 * @typedef {Disk[][]} Stacks one a rod, bottom first
 *
 * @typedef {object} Puzzle
 * @property {string[]} rods
 * @property {string[]} colours the first is "no colour"
 * @property {boolean} sized
 * @property {Stacks} goal
 *
 * @typedef {object} Picture a position, and the move that led to it
 * @property {Stacks} stacks
 * @property {number} [from]
 * @property {number} [to]
 * @property {boolean} [illegal] the move was tried, and the stacks are those before it
 */

export const stepMilliseconds = 650;

/** @type {Record<string, string>} Light enough for dark labels. */
const paints = {
  white: "#fff",
  gray: "#a9aeb8",
  grey: "#a9aeb8",
  black: "#30343d",
  red: "#ff8f85",
  orange: "#ffb866",
  yellow: "#ffe066",
  green: "#86d99b",
  blue: "#8ab8ff",
  purple: "#c9a7ff",
};

/** @param {Disk} disk */
const sizeOf = (disk) => disk >> 8;

/** @type {(puzzle: Puzzle, disk: Disk) => string} */
export function diskName(puzzle, disk) {
  const colour = puzzle.colours[disk & 255];
  return puzzle.sized ? `${colour} disk ${sizeOf(disk)}`.trim() : `the ${colour} disk`;
}

/** Across, places are percentages of the element's width; upwards, pixels. */
export class Board {
  /**
   * @param {HTMLElement} element
   * @param {Puzzle} puzzle
   * @param {Stacks[]} positions all that it will draw, so that its height never changes
   * @param {{still?: boolean, small?: boolean}} [options] a still board leaves no room to lift a disk
   */
  constructor(element, puzzle, positions, { still = false, small = false } = {}) {
    this.element = element;
    this.puzzle = puzzle;
    this.largest = Math.max(1, ...puzzle.goal.flat().map(sizeOf));
    const tallest = Math.max(2, ...positions.flat().map((stack) => stack.length));
    this.level = small ? Math.min(15, 130 / tallest) : Math.min(26, 300 / tallest);
    this.rodHeight = tallest * this.level + (small ? 5 : 10);
    this.column = 100 / puzzle.rods.length;
    element.classList.add("board");
    element.setAttribute("role", "img");
    element.style.height = `${this.rodHeight + (still ? 5 : this.level + 10)}px`;
  }

  /** @type {(kind: string, rod: number, text?: string) => HTMLElement} */
  add(kind, rod, text = "") {
    const part = this.element.appendChild(document.createElement("div"));
    part.className = kind;
    part.textContent = text;
    part.style.left = this.centre(rod);
    return part;
  }

  /** @param {number} rod */
  centre(rod) {
    return `${(rod + 0.5) * this.column}%`;
  }

  /** @type {(kind: string, disk: Disk, rod: number, bottom: number) => HTMLElement} */
  addShape(kind, disk, rod, bottom) {
    const shape = this.add(kind, rod);
    const share = this.largest === 1 ? 0.7 : 0.3 + (0.62 * (sizeOf(disk) - 1)) / (this.largest - 1);
    shape.style.width = `${share * this.column}%`;
    shape.style.bottom = `${bottom}px`;
    shape.style.height = `${this.level}px`;
    return shape;
  }

  /** @type {(disk: Disk, rod: number, bottom: number) => HTMLElement} */
  addDisk(disk, rod, bottom) {
    const shape = this.addShape("disk", disk, rod, bottom);
    const { colours, sized } = this.puzzle;
    const colour = colours[disk & 255];
    const hue = colour ? (disk & 255) * 137 : 10 + (270 * (sizeOf(disk) - 1)) / Math.max(3, this.largest - 1);
    shape.style.background = Object.hasOwn(paints, colour) ? paints[colour] : `hsl(${hue} 80% 74%)`;
    if (colour === "black") shape.style.color = "#fff";
    // A colour is named on its disk too: by its initial, where that tells it from the others.
    const initial = colours.filter((other) => other[0] === colour[0]).length === 1 ? colour.slice(0, 1) : colour;
    if (this.level >= 9) shape.textContent = sized ? `${sizeOf(disk)}${initial}` : colour;
    shape.style.fontSize = `${Math.min(13, 2 + 0.6 * this.level)}px`;
    shape.style.lineHeight = `${this.level - 2}px`;
    return shape;
  }

  /** @type {(picture: Picture, animated?: boolean) => void} */
  draw({ stacks, from = -1, to = -1, illegal }, animated = false) {
    const { rods } = this.puzzle;
    this.element.replaceChildren();
    const described = stacks.map((stack, rod) => {
      this.add("rod", rod).style.height = `${this.rodHeight}px`;
      this.add("name", rod, rods[rod]).style.maxWidth = `${this.column}%`;
      return `${rods[rod]}: ${stack.map((disk) => diskName(this.puzzle, disk)).join(", ") || "empty"}`;
    });
    this.element.setAttribute("aria-label", `The rods, bottom disk first. ${described.join("; ")}`);
    const disks = stacks.map((stack, rod) => stack.map((disk, level) => this.addDisk(disk, rod, level * this.level)));
    const above = `${this.rodHeight + 4}px`;
    const moving = disks[illegal ? from : to]?.at(-1);
    if (illegal) {
      // The disk hangs over the rod that refuses it. With no disk to take, the cross marks the empty rod.
      const rod = moving && to < rods.length ? to : from;
      if (rod >= rods.length) return;
      const height = stacks[rod].length - (moving && rod === from ? 1 : 0);
      const hanging = Math.min(this.rodHeight + 4, height * this.level + 30);
      this.add("cross", rod, "✕").style.bottom = `${height * this.level + 3}px`;
      if (!moving) return;
      this.addShape("lifted", stacks[from][stacks[from].length - 1], from, (stacks[from].length - 1) * this.level);
      Object.assign(moving.style, { left: this.centre(rod), bottom: `${hanging}px` });
    }
    if (!moving) return;
    moving.classList.add(illegal ? "refused" : "moved");
    if (!animated || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { left, bottom } = moving.style;
    const start = { left: this.centre(from), bottom: `${(stacks[from].length - (illegal ? 1 : 0)) * this.level}px` };
    const path = [start, { left: start.left, bottom: above }, { left, bottom: above }, { left, bottom }];
    moving.animate(path, { duration: 0.7 * stepMilliseconds, easing: "ease-in-out" });
  }
}

/**
 * @param {HTMLElement} element
 * @param {Puzzle} puzzle
 * @param {Stacks} stacks
 * @param {{small?: boolean}} [options]
 */
export function drawPosition(element, puzzle, stacks, options) {
  new Board(element, puzzle, [stacks, puzzle.goal], { ...options, still: true }).draw({ stacks });
}
