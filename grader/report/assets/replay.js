// Turns each .replay of a feedback page into a player, when its case is first unfolded.

/**
 * @typedef {number} Disk 256 × its size + its colour
 * @typedef {Disk[][]} Stacks one a rod, bottom first
 *
 * @typedef {object} Replay as case_html.cpp writes it
 * @property {string[]} rods
 * @property {string[]} colours the first is "no colour"
 * @property {boolean} sized
 * @property {number} moves the legal ones, kept or not
 * @property {string} verdict
 * @property {number | null} wasted
 * @property {Stacks} goal
 * @property {{from: number, to: number, message: string}} [fault]
 * @property {{first: number, before: Stacks, moves: string}[]} stretches two hexadecimal digits a move
 *
 * @typedef {object} Frame
 * @property {Stacks} stacks
 * @property {string} caption
 * @property {number} [number] of the move that led to it
 * @property {number} [from]
 * @property {number} [to]
 * @property {boolean} [illegal] the move was tried, and the stacks are those before it
 * @property {boolean} [showsGoal]
 */

const stepMilliseconds = 650;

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
/** @param {number} number */
const grouped = (number) => number.toLocaleString("en");

/** @type {(replay: Replay, disk: Disk) => string} */
function diskName(replay, disk) {
  const colour = replay.colours[disk & 255];
  return replay.sized ? `${colour} disk ${sizeOf(disk)}`.trim() : `the ${colour} disk`;
}

/** @param {Replay} replay */
function framesOf(replay) {
  /** @type {Frame[]} */
  const frames = [];
  let made = 0;
  for (const stretch of replay.stretches) {
    let stacks = stretch.before;
    const skipped = `Moves ${grouped(made + 1)} to ${grouped(stretch.first - 1)} are legal, and left out here.`;
    frames.push({ stacks, caption: stretch.first === 1 ? "The start." : skipped });
    made = stretch.first - 1;
    for (const pair of stretch.moves.match(/../g) ?? []) {
      const [from, to] = [...pair].map((digit) => parseInt(digit, 16));
      const disk = stacks[from][stacks[from].length - 1];
      stacks = stacks.map((stack, rod) => (rod === from ? stack.slice(0, -1) : rod === to ? [...stack, disk] : stack));
      made += 1;
      const what = `${diskName(replay, disk)} from ${replay.rods[from]} to ${replay.rods[to]}`;
      const remark = made === replay.wasted ? " This is the first wasted move." : "";
      const total = replay.fault ? "" : ` of ${grouped(replay.moves)}`;
      frames.push({ stacks, from, to, number: made, caption: `Move ${grouped(made)}${total}: ${what}.${remark}` });
    }
  }
  const last = frames[frames.length - 1];
  if (replay.fault) {
    const { from, to, message } = replay.fault;
    const caption = `Move ${grouped(made + 1)} is illegal: ${message}.`;
    frames.push({ stacks: last.stacks, from, to, illegal: true, caption });
  } else if (replay.verdict === "solved") {
    last.caption += made < replay.moves ? " The rest is left out here; it ends at the goal." : " Solved.";
  } else {
    last.caption += " The moves end here; the dashed outlines show the goal.";
    last.showsGoal = true;
  }
  return frames;
}

/** Draws frames in one element. Across, places are percentages of its width; upwards, pixels. */
class Board {
  /**
   * @param {HTMLElement} element
   * @param {Replay} replay
   * @param {Frame[]} frames
   */
  constructor(element, replay, frames) {
    this.element = element;
    this.replay = replay;
    this.largest = Math.max(1, ...replay.goal.flat().map(sizeOf));
    const tallest = Math.max(2, ...[replay.goal, ...frames.map((frame) => frame.stacks)].flat().map((stack) => stack.length));
    this.level = Math.min(26, 300 / tallest);
    this.rodHeight = tallest * this.level + 10;
    this.column = 100 / replay.rods.length;
    element.style.height = `${this.rodHeight + this.level + 10}px`;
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
    const { colours, sized } = this.replay;
    const colour = colours[disk & 255];
    const hue = colour ? (disk & 255) * 137 : 10 + (270 * (sizeOf(disk) - 1)) / Math.max(3, this.largest - 1);
    shape.style.background = Object.hasOwn(paints, colour) ? paints[colour] : `hsl(${hue} 80% 74%)`;
    if (colour === "black") shape.style.color = "#fff";
    // A colour is named on its disk too: by its initial, where that tells it from the others.
    const initial = colours.filter((other) => other[0] === colour[0]).length === 1 ? colour.slice(0, 1) : colour;
    if (this.level >= 9) shape.textContent = sized ? `${sizeOf(disk)}${initial}` : colour;
    shape.style.fontSize = `${Math.min(13, this.level - 2)}px`;
    shape.style.lineHeight = `${this.level - 2}px`;
    return shape;
  }

  /** @type {(frame: Frame, animated: boolean) => void} */
  draw({ stacks, from = -1, to = -1, illegal, showsGoal }, animated) {
    const { rods, goal } = this.replay;
    this.element.replaceChildren();
    const described = stacks.map((stack, rod) => {
      this.add("rod", rod).style.height = `${this.rodHeight}px`;
      const holdsWholeGoal = goal[rod].length === goal.flat().length;
      this.add("name", rod, holdsWholeGoal ? `${rods[rod]} (goal)` : rods[rod]);
      if (showsGoal) goal[rod].forEach((disk, level) => this.addShape("wanted", disk, rod, level * this.level));
      return `${rods[rod]}: ${stack.map((disk) => diskName(this.replay, disk)).join(", ") || "empty"}`;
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
      this.addShape("wanted", stacks[from][stacks[from].length - 1], from, (stacks[from].length - 1) * this.level);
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

/** @param {HTMLElement} player */
function buildPlayer(player) {
  const data = player.querySelector("script");
  if (!data) return;
  const replay = /** @type {Replay} */ (JSON.parse(data.text));
  const frames = framesOf(replay);
  const last = frames.length - 1;
  const wasted = frames.findIndex((frame) => frame.number === replay.wasted);
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("player"));
  player.replaceChildren(template.content.cloneNode(true));
  Object.assign(player, { tabIndex: 0, role: "group", ariaLabel: "Replay. The arrow keys step, and the space bar plays." });

  /** @param {string} name */
  const part = (name) => /** @type {HTMLElement} */ (player.querySelector(`.${name}`));
  const slider = /** @type {HTMLInputElement} */ (player.querySelector("input"));
  const board = new Board(part("board"), replay, frames);
  let shown = 0;
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    const index = Math.max(0, Math.min(last, wanted));
    board.draw(frames[index], index === shown + 1 && player.dataset.frame !== undefined);
    shown = index;
    player.dataset.frame = slider.value = String(index);
    slider.ariaValueText = part("caption").textContent = frames[index].caption;
    part("caption").classList.toggle("at-fault", Boolean(frames[index].illegal));
  }

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(advance, stepMilliseconds) : 0;
    part("play").textContent = playing ? "Pause" : "Play";
    part("caption").ariaLive = playing ? "off" : "polite";
  }

  function advance() {
    show(shown + 1);
    if (shown === last) setPlaying(false);
  }

  function togglePlaying() {
    setPlaying(timer === 0);
    if (timer === 0) return;
    if (shown === last) show(0);
    else advance();
  }

  /** @param {number} index */
  function jump(index) {
    setPlaying(false);
    show(index);
  }

  part("play").onclick = togglePlaying;
  part("back").onclick = () => jump(shown - 1);
  part("forward").onclick = () => jump(shown + 1);
  part("to-waste").onclick = () => jump(wasted);
  part("to-fault").onclick = () => jump(last);
  part("to-waste").hidden = wasted < 0;
  part("to-fault").hidden = !replay.fault;
  slider.max = String(last);
  slider.oninput = () => jump(slider.valueAsNumber);
  player.onkeydown = (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const target = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
    if (target !== undefined) jump(target);
    else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) togglePlaying();
    else return;
    event.preventDefault();
  };
  show(replay.verdict === "solved" ? Math.max(0, wasted) : last);
}

/** @param {HTMLDetailsElement} unfolded */
function buildPlayerIn(unfolded) {
  const player = unfolded.querySelector(".replay");
  if (unfolded.open && player instanceof HTMLElement) buildPlayer(player);
}

const cases = [...document.querySelectorAll("details")];
for (const oneCase of cases) {
  buildPlayerIn(oneCase);
  oneCase.addEventListener("toggle", () => buildPlayerIn(oneCase));
}
// On paper nothing can be unfolded.
addEventListener("beforeprint", () => {
  for (const failed of cases.filter((oneCase) => oneCase.classList.contains("failed"))) {
    failed.open = true;
    buildPlayerIn(failed);
  }
});
