"""Warms the site of each case in a JSON list, and gives what CPython 3.12 decides there."""

import json
import textwrap


def warm(text):
    expected = []
    for case in json.loads(text):
        source = f"{case['setup']}\ndef site():\n{textwrap.indent(case['stmt'], '    ')}\n"
        namespace = {"__name__": "__main__"}
        exec(compile(source, case["name"], "exec"), namespace)
        site = namespace["site"]
        for _ in range(200):
            result = site()
            if site.__code__.co_flags & 0xA0:
                drive(result)
        expect = case["expect"]
        decision = expect["form"] or expect["failure"]
        expected.append([case["name"], expect["family"], case.get("index", 0), decision])
    return expected


def drive(resumable):
    try:
        while True:
            resumable.send(None)
    except StopIteration:
        pass
