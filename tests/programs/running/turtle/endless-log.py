# It writes to a file without end.
with open("debug.log", "a") as log:
    while True:
        print("0, " * 10000, file=log)
