import json
from pathlib import Path

ROOT = Path(__file__).parents[3].absolute()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def write_json(path, data, depth=1):
    """One line for each value at that depth: small, and still fit to read."""
    write(path, _laid_out(data, depth, "") + "\n")


def _laid_out(data, depth, indent):
    if not (depth and data and isinstance(data, dict | list)):
        return json.dumps(data, ensure_ascii=False)
    inner = indent + " "
    if isinstance(data, list):
        ends, lines = "[]", [_laid_out(each, depth - 1, inner) for each in data]
    else:
        ends = "{}"
        lines = [
            f"{_laid_out(k, 0, '')}: {_laid_out(v, depth - 1, inner)}" for k, v in data.items()
        ]
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{ends[1]}"
