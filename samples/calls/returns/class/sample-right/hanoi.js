function hanoi(n, from, to, spare) {
  if (n === 0) return [];
  return [...hanoi(n - 1, from, spare, to), [from, to], ...hanoi(n - 1, spare, to, from)];
}
