def move_stack(n, start, end):
    if n == 0:
        return
    spare = 6 - start - end
    move_stack(n - 1, start, spare)
    print("Move the top disk from rod", start, "to rod", end)
    move_stack(n - 1, end, spare)
