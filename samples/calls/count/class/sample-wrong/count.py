# This is the count for three rods.
print(2 ** int(input()) - 1)
