"""__del__ has run by the end of a collection, in a cycle too, and only once."""
import gc

kept = []


class Tracked:
    def __init__(self, name):
        self.name = name
        self.me = self

    def __del__(self):
        print("finalized", self.name)
        kept.append(self)


def make():
    Tracked("first")


make()
gc.collect()
print([item.name for item in kept])
kept.clear()
gc.collect()
print("done")
