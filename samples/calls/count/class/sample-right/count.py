n = int(input("Disks: "))
fewest = [0]
for size in range(1, n + 1):
    fewest.append(min(2 * fewest[kept] + 2 ** (size - kept) - 1 for kept in range(size)))
print(fewest[n])
