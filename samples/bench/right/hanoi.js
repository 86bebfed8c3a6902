function solve(n, from, to, spare) {
  if (n === 0) return;
  solve(n - 1, from, spare, to);
  console.log(`Move disk ${n} from ${from} to ${to}`);
  solve(n - 1, spare, to, from);
}

solve(Number(require("fs").readFileSync(0, "utf8")), "A", "C", "B");
