# Wrong: it takes a disk from a rod without looking whether one is there.
rods = {"A": list(range(int(input()), 0, -1)), "B": [], "C": []}
for source, target in ["AB", "AC", "BC", "AB", "CA", "CB", "AB", "AC"]:
    disk = rods[source].pop()
    rods[target].append(disk)
    print(f"Move disk {disk} from {source} to {target}")
