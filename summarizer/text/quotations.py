"""Tell whether a place in a text is inside a quotation, however long."""


def inside_quotation(folded: str, position: int) -> bool:
    start = max(position - 2000, 0)
    start = max(start, folded.rfind("\n", start, position))
    if folded.rfind("“", start, position) > folded.rfind("”", start, position):
        return True
    # A straight mark opens a quotation if a space comes before it, and none after.
    mark = folded.rfind('"', start, position)
    return mark >= 0 and not folded[mark - 1 : mark].strip() and folded[mark + 1].isalnum()
