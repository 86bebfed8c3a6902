// A page's script as it is handed out: the four functions are still to be written.
let moves = [];
const sizeBox = document.getElementById("size");
document.getElementById("solve").addEventListener("click", () => exHanoi_1("A", "B", "C", sizeBox.value));

function hanoi(from, via, to, n) {}

function exHanoi_1(a, b, c, n) {
  alert("Write exHanoi_1 first.");
}

function exHanoi_2(a, b, c, d, n) {
  alert("Write exHanoi_2 first.");
}

function exhanoi_3(a, b, c, n) {
  alert("Write exhanoi_3 first.");
}
