"""Sound JSON with a few things wrong in it, the same for the same seed."""

from copy import deepcopy

ODDITIES = [
    *(None, True, False, -1, 0, 1, 2, 7, 10**30, 1.5, float("nan")),
    *("", "x", "roll", "²", "\ud800"),
    *([], [[]], [1], [None], {}, {"x": 1}, {"type": "roll", "dice": [[1], [1]]}),
]


def spoiled(data, source):
    data = deepcopy(data)
    for _ in range(source.randint(1, 2)):
        holder, key = source.choice(list(places(data)))
        if source.random() < 0.2:
            del holder[key]
        else:
            holder[key] = deepcopy(source.choice(ODDITIES))
    return data


def places(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])
