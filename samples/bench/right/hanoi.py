def solve(n, source, target, spare):
    if n == 0:
        return
    solve(n - 1, source, spare, target)
    print(f"Move disk {n} from {source} to {target}")
    solve(n - 1, spare, target, source)


solve(int(input()), "A", "C", "B")
