"""An instance of a container's subclass has its __del__ run once, and only when nothing refers to it."""
import gc

ended = []


def make(base):
    class Watched(base):
        def __del__(self):
            ended.append((base.__name__, len(self)))

    return Watched([(1, 2)])


kept = [make(base) for base in (list, tuple, dict, set)]
gc.collect()
print(ended)
kept.clear()
gc.collect()
print(sorted(ended))
