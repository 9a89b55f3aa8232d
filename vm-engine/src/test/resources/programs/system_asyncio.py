"""The event loop: timers, queues, task groups and cancellation."""

import asyncio


async def produce(queue):
    for item in range(3):
        await queue.put(item)
    await queue.put(None)


async def drain(queue):
    try:
        while (item := await queue.get()) is not None:
            yield item
    finally:
        print("drained")


async def later(value):
    await asyncio.sleep(0.001)
    return 1 / value


async def main():
    queue = asyncio.Queue(1)
    async with asyncio.TaskGroup() as group:
        group.create_task(produce(queue))
        print([item async for item in drain(queue)])
    print(await asyncio.gather(later(2), later(0), return_exceptions=True))
    try:
        await asyncio.wait_for(asyncio.Event().wait(), 0.001)
    except TimeoutError:
        print("timed out")
    woken = asyncio.get_running_loop().create_future()
    asyncio.get_running_loop().call_soon_threadsafe(woken.set_result, "woken")
    return await woken


print(asyncio.run(main()))
