def hanoi(n, source, target, spare):
    if n == 0:
        return []
    return [(source, target)] + hanoi(n - 1, source, spare, target) + hanoi(n - 1, spare, target, source)
