def moves(n, source, spare, target):
    if n > 0:
        yield from moves(n - 1, source, target, spare)
        yield source, target
        yield from moves(n - 1, spare, source, target)


for source, target in moves(int(input("Number of disks: ")), "A", "B", "C"):
    print(f"{source} -> {target}")
