package dev.ablate.vm.modules;

import dev.ablate.bindings.Builtins;
import dev.ablate.bindings.Def;
import dev.ablate.vm.object.Errors;
import dev.ablate.vm.object.PyList;
import dev.ablate.vm.types.container.ListMethods;
import dev.ablate.vm.types.container.Sequences;

/** {@code _heapq}. It sifts as {@code heapq.py} does, so that both leave a list in the same order. */
@Builtins(module = true)
final class HeapqModule {
    private HeapqModule() {}

    @Def("heappush(heap, item, /)")
    static void push(PyList heap, Object item) {
        heap.append(item);
        raise(heap, 0, heap.size - 1, false);
    }

    @Def("heappop(heap, /)")
    static Object pop(PyList heap) {
        return removeTop(heap, false);
    }

    @Def("heapreplace(heap, item, /)")
    static Object replace(PyList heap, Object item) {
        return replaceTop(heap, item, false);
    }

    @Def("heappushpop(heap, item, /)")
    static Object pushPop(PyList heap, Object item) {
        return heap.size > 0 && Sequences.less(heap.items[0], item) ? replaceTop(heap, item, false) : item;
    }

    @Def("heapify(heap, /)")
    static void heapify(PyList heap) {
        arrange(heap, false);
    }

    @Def("_heappop_max(heap, /)")
    static Object popMax(PyList heap) {
        return removeTop(heap, true);
    }

    @Def("_heapreplace_max(heap, item, /)")
    static Object replaceMax(PyList heap, Object item) {
        return replaceTop(heap, item, true);
    }

    @Def("_heapify_max(heap, /)")
    static void heapifyMax(PyList heap) {
        arrange(heap, true);
    }

    private static void arrange(PyList heap, boolean max) {
        for (int i = heap.size / 2 - 1; i >= 0; i--) {
            sink(heap, i, max);
        }
    }

    private static Object removeTop(PyList heap, boolean max) {
        requireItems(heap);
        Object last = ListMethods.pop(heap, -1);
        return heap.size == 0 ? last : replaceTop(heap, last, max);
    }

    private static Object replaceTop(PyList heap, Object item, boolean max) {
        requireItems(heap);
        Object top = heap.items[0];
        heap.items[0] = item;
        sink(heap, 0, max);
        return top;
    }

    /** Takes an item all the way down before raising it, which needs fewer comparisons as most belong low. */
    private static void sink(PyList heap, int start, boolean max) {
        int position = start;
        while (position < heap.size / 2) {
            int child = 2 * position + 1;
            if (child + 1 < heap.size && !precedes(heap, child, child + 1, max)) {
                child++;
            }
            swap(heap.items, position, child);
            position = child;
        }
        raise(heap, start, position, max);
    }

    private static void raise(PyList heap, int top, int start, boolean max) {
        for (int i = start; i > top && precedes(heap, i, (i - 1) / 2, max); i = (i - 1) / 2) {
            swap(heap.items, i, (i - 1) / 2);
        }
    }

    private static boolean precedes(PyList heap, int first, int second, boolean max) {
        int size = heap.size;
        boolean result = Sequences.less(heap.items[max ? second : first], heap.items[max ? first : second]);
        if (heap.size != size) {
            throw Errors.runtimeError("list changed size during iteration");
        }
        return result;
    }

    private static void swap(Object[] items, int i, int j) {
        Object item = items[i];
        items[i] = items[j];
        items[j] = item;
    }

    private static void requireItems(PyList heap) {
        if (heap.size == 0) {
            throw Errors.indexError("index out of range");
        }
    }
}
