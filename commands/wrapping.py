"""Breaking a long line between words, or after Japanese punctuation, under its own indent."""

import re


def wrapped(line: str, width: int) -> str:
    if len(line) * 2 <= width or (line.isascii() and len(line) <= width):
        return line
    from rich.cells import cell_len

    def cells(text: str) -> int:
        return cell_len(re.sub("\x1b\\[[0-9;]*m", "", text))

    lead = re.match(r" *(\S*#\d+ +(b\d+ )?)?", line)
    indent = " " * (cells(lead[0] if lead else "") + 2)
    lines = [""]
    for word in re.findall(r" *[^ 、。]*[、。]?", line):
        if lines[-1].strip() and cells(lines[-1] + word) > width:
            lines.append(indent + word.lstrip())
        else:
            lines[-1] += word
    return "\n".join(lines)
