for (let count = 2; ; count += 2) console.log(`A -> B\nB -> A\n${count} moves so far`);
