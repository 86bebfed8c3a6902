while True:
    try:
        print("You asked for", int(input("How many disks? ")))
    except EOFError:
        print("Please type a number.")
