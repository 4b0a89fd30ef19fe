"""One article among many, and how its fields are found under their usual names."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from summarizer.errors import InputError, InvalidType

_USUAL_NAMES = {
    "text": "text content body article 正文 内容 內容 內文 본문 내용",
    "title": "title headline 标题 標題 제목",
    "id": "id 编号 編號",
    "summary": "summary 摘要 요약",
    "keywords": "keywords 关键词 關鍵詞 키워드",
}
# These count only where no column has a usual name, as does either kind after a `_QUALIFIER`.
_RARER_NAMES = {
    "text": "fulltext story 全文 内文 文本 原文 正文内容 正文內容 正文文本 전문",
    "title": "heading 题目 題目 题名 題名 主标题 主標題 大标题 大標題 헤드라인",
    "id": "",
    "summary": "",
    "keywords": "关键字 關鍵字",
}
_QUALIFIER = re.compile(
    "(?:news|article|story|post|body|main|新闻|新聞|文章|稿件|资讯|資訊|报道|報導|文本|기사|뉴스)(?=.)"
)
_DECORATION = re.compile(r"[(\[【][^()]*[)\]】]$|[\s_*:-]")  # 正文(必填), *标题, body_text
_HEADLINE = re.compile(r"(?:[\u3400-\u9fff][^\u3400-\u9fff]*){7}|(?:[^\W\d]{2}\S* ){2}\S*[^\W\d]")
_LONGEST_NAME, _LONGEST_HEADLINE = 100, 120


@dataclass(frozen=True, slots=True)
class Record:
    where: str  # Its file and line, for messages.
    id: Any
    text: str = ""
    title: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)  # Every column but the text.
    error: str | None = None  # Why it cannot be used.


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in a stream of results for a record that gave none."""

    id: Any
    error: str

    @classmethod
    def of(cls, record: Record, cause: object) -> "Failure":
        return cls(record.id, f"{record.where}: {cause}")


@dataclass(frozen=True)
class Columns:
    """The user's own names for the columns; None looks for the usual ones."""

    text: str | None = None
    title: str | None = None
    id: str | None = None
    summary: str | None = None
    keywords: str | None = None

    def find(self, role: str, names: Iterable[str]) -> str | None:
        return _find(role, getattr(self, role), tuple(names))

    def has(self, role: str, names: Iterable[str]) -> bool:
        return bool(self.matches(role, names))

    def matches(self, role: str, names: Iterable[str]) -> list[str]:
        return _matches(role, getattr(self, role), tuple(names))

    def roles(self, names: Iterable[str]) -> int:
        """How many of the roles have a column."""
        names = tuple(names)
        return sum(self.has(role, names) for role in _USUAL_NAMES)

    def possible_titles(self, fields: Mapping[str, Any]) -> list[str]:
        """In a row with no title column, the fields without a role that could be one."""
        if self.has("title", fields):
            return []
        known = {name for role in _USUAL_NAMES for name in self.matches(role, fields)}
        return [
            name
            for name, value in fields.items()
            if name not in {*known, "news"}  # A desk record's main news is no title.
            and isinstance(value, str)
            and len(value) <= _LONGEST_HEADLINE
            and (_HEADLINE.search(value) or re.search("(?i)titl|head|[题題标標]$|제목", name))
        ]

    def record(self, where: str, row: Any, default_id: Any = None) -> Record:
        """Never raises: a row that cannot be used becomes a record with an error."""
        identifier = where if default_id is None else default_id
        if isinstance(row, str):
            return Record(where, identifier, row)
        if not hasattr(row, "keys"):
            cause = f"expected a string or an object with fields, not {type(row).__name__}"
            return Record(where, identifier, error=cause)
        fields = {str(name): value for name, value in dict(row).items()}
        try:
            if (name := self.find("id", fields)) and not _is_blank(fields[name]):
                identifier = fields[name]
            if not (text_name := self.find("text", fields)):
                raise InputError(no_column("text", fields))
            title = fields[name] if (name := self.find("title", fields)) else None
            if not isinstance(text := fields.pop(text_name), str):
                found = "empty" if _is_blank(text) else f"{type(text).__name__}, not text"
                raise InputError(f"the field {text_name!r} is {found}")
        except InputError as error:
            return Record(where, identifier, fields=fields, error=str(error))
        return Record(
            where, identifier, text, None if _is_blank(title) else str(title).strip(), fields
        )


def records_of(items: Iterable[Any], columns: Columns) -> Iterator[Record]:
    """Strings, mappings, or the rows of a database cursor."""
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        raise InvalidType(f"records must be an iterable of articles, not {type(items).__name__}")
    if hasattr(items, "itertuples"):  # Iterating a data frame would give its column names.
        raise InvalidType('pass a column of the data frame, or frame.to_dict("records")')

    def record(number: int, item: Any) -> Record:
        if isinstance(item, Record):
            return item
        if isinstance(item, tuple) and len(item) == 1:
            item = item[0]
        elif isinstance(item, tuple) and (description := getattr(items, "description", None)):
            item = {column[0]: value for column, value in zip(description, item, strict=True)}
        elif hasattr(item, "_asdict"):
            item = item._asdict()
        return columns.record(f"record {number}", item, default_id=number)

    return (record(number, item) for number, item in enumerate(items, 1))


def no_column(role: str, names: Iterable[str]) -> str:
    listed = ", ".join(repr(name[:30]) for name in names)
    return f"no {role} column among {listed or 'none'}; name it with --{role}-field"


def _is_blank(value: Any) -> bool:
    return value is None or (isinstance(value, str | float) and (value == "" or value != value))


@lru_cache(maxsize=256)
def _find(role: str, chosen: str | None, names: tuple[str, ...]) -> str | None:
    found = _matches(role, chosen, names)
    if len(found) > 1:
        listed = ", ".join(map(repr, found))
        raise InputError(f"the {role} could be any of {listed}; choose one with --{role}-field")
    if chosen and not found:
        raise InputError(f"no column {chosen!r} among {', '.join(map(repr, names))}")
    return found[0] if found else None


@lru_cache(maxsize=256)
def _matches(role: str, chosen: str | None, names: tuple[str, ...]) -> list[str]:
    if chosen in names:
        return [name for name in names if name == chosen]
    plain = [(name, _plain(name)) for name in names if len(name) <= _LONGEST_NAME]
    if chosen:
        return [name for name, form in plain if form == _plain(chosen)]
    usual = _USUAL_NAMES[role].split()
    if found := [name for name, form in plain if form in usual]:
        return found
    known = {*usual, *_RARER_NAMES[role].split()}
    bare = [(name, _DECORATION.sub("", form)) for name, form in plain]
    return [name for name, form in bare if form in known or _unqualified(form) in known]


def _unqualified(name: str) -> str:
    qualifier = _QUALIFIER.match(name)
    return name[qualifier.end() :] if qualifier else name


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", name).strip("\ufeff\u200b \t").casefold()
