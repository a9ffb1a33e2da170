import difflib
import re
from collections import defaultdict
from posixpath import dirname
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from handbook.skill import Handbook, Hit, Page
from leaderboard import access, markdown
from leaderboard.datasets import task_set_of
from leaderboard.forms import HandbookQuery
from leaderboard.views.pages import page, place

MOST_HITS = 30
MARKUP = re.compile(r"[#*|`\[]|-{3,}|\]\([^)]*\)?")
EDITION = re.compile(r"(.+-v)(\d+)\.md")


@page
def index(request: HttpRequest) -> HttpResponse:
    query = HandbookQuery.read(request)
    releases = [dataset for dataset in access.visible_datasets(request.user) if dataset.runnable]
    asked = access.dataset_or_404(request, query["dataset"]) if "dataset" in query else None
    dataset = asked if asked and asked.runnable else next(iter(releases), None)
    context: dict[str, Any] = {"releases": releases, "q": query.get("q", "")}
    if dataset:
        handbook = task_set_of(dataset).handbook
        context["size"] = len(handbook.documents)
        if "q" in query:
            context["hits"] = list(map(_tidied, handbook.search(query["q"], limit=MOST_HITS)))
        else:
            context |= _contents(handbook)
    return render(request, "leaderboard/handbook.html", context | place("handbook", dataset))


@page
def document(request: HttpRequest, dataset: str, path: str) -> HttpResponse:
    release = access.dataset_or_404(request, dataset)
    documents = task_set_of(release).handbook.documents if release.runnable else {}
    if path not in documents:
        raise Http404("The handbook has no such page.")
    neighbours = [other for other in documents.values() if dirname(other.path) == dirname(path)]
    context = {
        "document": documents[path],
        "rendered": markdown.render(documents[path].text),
        "neighbours": neighbours,
        "of_a_policy": any(EDITION.fullmatch(other.path) for other in neighbours),
        **_since_last_version(documents, path),
    }
    return render(request, "leaderboard/handbook_page.html", context | place("handbook", release))


def _tidied(hit: Hit) -> Hit:
    return Hit(hit.page, " ".join(MARKUP.sub(" ", hit.excerpt).split()).removeprefix(hit.page.title))


def _contents(handbook: Handbook) -> dict[str, Any]:
    """Pages by folder. A policy's editions count as one item, which leads to its latest."""
    folders: dict[str, list[Page]] = defaultdict(list)
    editions: dict[str, list[Page]] = defaultdict(list)
    for document in handbook.documents.values():
        (editions if EDITION.fullmatch(document.path) else folders)[dirname(document.path)].append(document)
    shelves: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for folder, pages in sorted(editions.items()):
        shelf, _, number = folder.rpartition("/")
        title = handbook.policies[number].title if number in handbook.policies else pages[0].title
        latest = max(pages, key=lambda edition: int(edition.path.rpartition("-v")[2].removesuffix(".md")))
        shelves[_name(shelf)].append({"number": number, "title": title, "path": latest.path})
    others = [(_name(folder), pages) for folder, pages in folders.items() if folder not in editions]
    return {"folders": others, "shelves": dict(shelves)}


def _name(folder: str) -> str:
    words = folder.removeprefix("references/").replace("-", " ").replace("/", ": ").capitalize()
    return re.sub(r"\b(pa|um)\b", lambda short: short[0].upper(), words) or "Start here"


def _since_last_version(documents: dict[str, Page], path: str) -> dict[str, Any]:
    edition = EDITION.fullmatch(path)
    earlier = documents.get(f"{edition[1]}{int(edition[2]) - 1}.md") if edition else None
    if not earlier:
        return {}
    lines = difflib.unified_diff(earlier.text.splitlines(), documents[path].text.splitlines(), n=0)
    changed = [(line[0] == "+", line[1:].replace("**", "")) for line in list(lines)[2:] if line[0] in "+-"]
    return {"earlier": earlier, "changes": [(added, text) for added, text in changed if text.strip()]}
