// Right. The copy under Answers was never touched.
let moves = [];
const sizeBox = document.getElementById("size");
document.getElementById("solve").addEventListener("click", () => exHanoi_1("A", "B", "C", sizeBox.value));

function hanoi(from, via, to, n) {
  if (n < 1) return;
  hanoi(from, to, via, n - 1);
  moves.push([from, to]);
  hanoi(via, from, to, n - 1);
}

// Brings the `count` smallest disks to `target`. They lie as `deal` says, again and again from the smallest.
function gather(deal, count, target) {
  if (count === 0) return;
  const rod = deal[(count - 1) % deal.length];
  if (rod === target) return gather(deal, count - 1, target);
  const spare = ["A", "B", "C"].find((other) => other !== rod && other !== target);
  gather(deal, count - 1, spare);
  moves.push([rod, target]);
  hanoi(spare, rod, target, count - 1);
}

function exHanoi_1(a, b, c, n) {
  gather([a, b, b, c, c, c], 6 * n, c);
}

function exHanoi_2(a, b, c, d, n) {
  hanoi(a, d, b, n);
  hanoi(c, d, a, n);
  hanoi(b, d, c, n);
}

function exhanoi_3(a, b, c, n) {
  gather([b, b, a], 3 * n, c);
}
