const n = Number(require("fs").readFileSync("/dev/stdin", "utf8"));

// Move number m is read off m's bits. The tower ends on the third rod where n is odd, and else on the second.
const rods = n % 2 === 1 ? "ABC" : "ACB";
for (let m = 1; m < 2 ** n; m++) {
  console.log(`${rods[(m & (m - 1)) % 3]} -> ${rods[((m | (m - 1)) + 1) % 3]}`);
}
