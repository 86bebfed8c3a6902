// Wrong: n comes from a text box, and "1" === 1 is false. Two functions are also missing or unfinished.
let moves = [];

function hanoi(from, via, to, n) {
  if (n === 1) return void moves.push([from, to]);
  hanoi(from, to, via, n - 1);
  moves.push([from, to]);
  hanoi(via, from, to, n - 1);
}

function exHanoi_2(a, b, c, d, n) {
  hanoi(a, d, b, n);
  hanoi(c, d, a, n);
  hanoi(b, d, c, n);
}

function exhanoi_3(a, b, c, n) {
  hanoi(b, a, c, 2 * n);
  hanoi(a, b, c, Number(n));
}
