"""Objects: robots carry orders through a warehouse, one tick at a time."""

from __future__ import annotations


class Order:
    def __init__(self, number: int, shelf: int, weight: int) -> None:
        self.number = number
        self.shelf = shelf
        self.weight = weight
        self.finished_at = 0


class Robot:
    def __init__(self, speed: int) -> None:
        self.speed = speed
        self.place = 0
        self.charge = 500
        self.order: Order | None = None
        self.loaded = False

    def move_toward(self, goal: int) -> bool:
        gap = goal - self.place
        step = min(abs(gap), self.speed)
        self.place += step if gap > 0 else -step
        self.charge -= step
        return self.place == goal

    def tick(self, warehouse: Warehouse) -> None:
        order = self.order
        if order is None:
            if self.charge < 200:
                self.charge += 40
            else:
                self.order = warehouse.next_order()
        elif not self.loaded:
            self.loaded = self.move_toward(order.shelf)
        elif self.move_toward(0):
            self.charge -= order.weight
            warehouse.finish(order)
            self.order = None
            self.loaded = False


class Warehouse:
    def __init__(self, orders: int) -> None:
        self.waiting = [Order(n, n * 37 % 90 + 1, n % 11) for n in range(orders)]
        self.done: list[Order] = []
        self.robots = [Robot(2 + n % 4) for n in range(12)]
        self.clock = 0

    def next_order(self) -> Order | None:
        return self.waiting.pop() if self.waiting else None

    def finish(self, order: Order) -> None:
        order.finished_at = self.clock
        self.done.append(order)


def compute() -> object:
    warehouse = Warehouse(900)
    while len(warehouse.done) < 900:
        warehouse.clock += 1
        for robot in warehouse.robots:
            robot.tick(warehouse)
    return warehouse.clock, sum(order.finished_at * order.weight for order in warehouse.done)


def main() -> None:
    answer = compute()
    if answer != EXPECTED:
        raise AssertionError(f"wrong answer: {answer!r}")


EXPECTED = (2303, 5135690)

if __name__ == "__main__":
    import pyperf

    pyperf.Runner().bench_func("warehouse", main)
