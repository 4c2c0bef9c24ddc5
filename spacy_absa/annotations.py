"""How results and gold labels are stored on a Doc.

The span groups are the record. Scores and links sit in Span extensions as plain
values, with character offsets relative to the aspect, so that they survive
serialisation and `Doc.from_docs`.
"""

import struct
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import srsly
from spacy.tokens import Doc, Span, SpanGroup, Token

from spacy_absa.versions import check_version

FORMAT_VERSION = 1

ASPECTS = "aspects"
OPINIONS = "opinions"
#: In gold Docs: stretches that may hold aspects which nobody marked.
UNANNOTATED = "aspects_unannotated"
#: The `spans_key` that stands for `doc.ents`.
ENTS = "ents"

SENTIMENTS = ("negative", "neutral", "positive")

STORED_ON_ASPECT = (
    "aspect_score",
    "sentiment_scores",
    "opinion_offsets",
    "attention_offsets",
    "topic",
)
_TOPICS_KEY: Any = ("._.", "topics", None, None)
_CATEGORIES_KEY: Any = ("._.", "category_sentiments", None, None)


def has_spans(doc: Doc, key: str) -> bool:
    """Whether this layer is annotated. An empty group means "none here"."""
    return key == ENTS or key in doc.spans


def get_spans(doc: Doc, key: str) -> list[Span]:
    """Return the spans stored under `key`, in text order."""
    if key == ENTS:
        return list(doc.ents)
    if key not in doc.spans:
        return []
    group = doc.spans[key]
    version = group.attrs.get("format", FORMAT_VERSION)
    check_version(version, FORMAT_VERSION, "This Doc")
    return sorted(_read_group(doc, group), key=lambda span: (span.start, span.end))


def get_aspects(doc: Doc) -> list[Span]:
    return get_spans(doc, ASPECTS)


def set_aspects(doc: Doc, aspects: Iterable[Span], key: str = ASPECTS) -> None:
    """Replace the aspects, and forget all that was known about the old ones."""
    aspects = list(aspects)
    if doc.user_data:
        for old in get_spans(doc, key):
            for name in STORED_ON_ASPECT:
                _store(old, name, None)
    if key == ASPECTS:
        _clear_opinions(doc)
    _store_group(doc, key, aspects)


def assign_aspects(doc: Doc, aspects: Iterable[Span]) -> None:
    """Serve `doc._.aspects = ...`. Aspects that stay keep their results."""
    _replace_aspects(doc, list(aspects), is_given=True)


def _replace_aspects(doc: Doc, aspects: Sequence[Span], *, is_given: bool) -> None:
    _store_group(doc, ASPECTS, aspects)
    if is_given:
        doc.spans[ASPECTS].attrs["given"] = True
    if OPINIONS in doc.spans and not has_own_opinions(doc):
        _regroup_opinions(doc, aspects)


def were_extracted(doc: Doc, key: str) -> bool:
    """Whether these aspects all came from a model, and the user has not set them."""
    aspects = [] if _is_given(doc, key) else get_spans(doc, key)
    return bool(aspects) and all(get_stored(span, "aspect_score") for span in aspects)


def _is_given(doc: Doc, key: str) -> bool:
    attrs = doc.spans[key].attrs if key in doc.spans else {}
    return "format" not in attrs or "given" in attrs


def has_own_opinions(doc: Doc) -> bool:
    """Whether the group of opinions stands on its own, and not for the aspects' lists.

    It does if the user assigned it directly, or a model found it unpaired.
    """
    if OPINIONS not in doc.spans:
        return False
    attrs = doc.spans[OPINIONS].attrs
    return "format" not in attrs or "unpaired" in attrs


def has_all_opinions(doc: Doc, aspects: Iterable[Span]) -> bool:
    """Whether the Doc's opinions are annotated, on their own or for every aspect."""
    if has_own_opinions(doc):
        return True
    return OPINIONS in doc.spans and all(map(has_opinions, aspects))


def set_unpaired_opinions(doc: Doc, opinions: Iterable[Span]) -> None:
    opinions = list(opinions)
    _clear_opinions(doc)
    _store_group(doc, OPINIONS, opinions)
    doc.spans[OPINIONS].attrs["unpaired"] = True


def get_opinions(doc: Doc) -> list[Span]:
    return get_spans(doc, OPINIONS)


def set_opinions(
    doc: Doc, aspects: Sequence[Span], opinions: Sequence[Sequence[Span] | None]
) -> None:
    """Replace the Doc's opinions. Each aspect has a list, or None if unknown."""
    _clear_opinions(doc)
    distinct = {}
    for aspect, linked in zip(aspects, opinions, strict=True):
        _store(aspect, "opinion_offsets", _relative_offsets(aspect, linked))
        distinct.update({(span.start, span.end): span for span in linked or ()})
    _store_group(doc, OPINIONS, [distinct[edges] for edges in sorted(distinct)])


def has_opinions(aspect: Span) -> bool:
    """Whether this aspect's opinions are annotated, even if there are none."""
    return get_stored(aspect, "opinion_offsets") is not None


def get_aspect_opinions(aspect: Span) -> list[Span]:
    offsets = get_stored(aspect, "opinion_offsets") or ()
    doc, origin = aspect.doc, aspect.start_char
    spans = (
        doc.char_span(origin + start, origin + end, alignment_mode="expand")
        for start, end in offsets
        # `Span.as_doc` can cut an opinion off.
        if origin + start >= 0
    )
    return [span for span in spans if span]


def set_aspect_opinions(aspect: Span, opinions: Iterable[Span]) -> None:
    doc = aspect.doc
    linked = sorted(opinions, key=lambda span: span.start)
    _store(aspect, "opinion_offsets", _relative_offsets(aspect, linked))
    _regroup_opinions(doc, [*get_aspects(doc), aspect])


def _regroup_opinions(doc: Doc, aspects: Iterable[Span]) -> None:
    distinct = {
        (span.start, span.end): span
        for owner in aspects
        for span in get_aspect_opinions(owner)
    }
    _store_group(doc, OPINIONS, [distinct[edges] for edges in sorted(distinct)])


def set_sentiments(
    doc: Doc, aspects: Sequence[Span], scores: Sequence[Mapping[str, float]]
) -> None:
    """Store `aspects` as the Doc's aspects, labelled with the likeliest sentiment."""
    labelled = []
    for aspect, by_label in zip(aspects, scores, strict=True):
        label = max(by_label, key=by_label.__getitem__)
        span = Span(
            doc, aspect.start, aspect.end, label, kb_id=aspect.kb_id, span_id=aspect.id
        )
        _store(span, "sentiment_scores", dict(by_label))
        labelled.append(span)
    _replace_aspects(doc, labelled, is_given=_is_given(doc, ASPECTS))
    if scores:
        # Tells a model's own labels from a ruler's where user data was not saved.
        doc.spans[ASPECTS].attrs["sentiments"] = list(scores[0])


def assign_sentiment(aspect: Span, label: str) -> None:
    """Serve `span._.sentiment = ...`. The model's scores no longer hold."""
    group = aspect.doc.spans.get(ASPECTS, ())
    edges = (aspect.start, aspect.end)
    places = [i for i, span in enumerate(group) if (span.start, span.end) == edges]
    if not places:
        raise ValueError(f"'{aspect}' is not one of doc._.aspects. Add it there first.")
    aspect.label_ = label
    for i in places:
        group[i] = aspect
    group.attrs["sentiments"] = sorted({*group.attrs.get("sentiments", ()), label})
    _store(aspect, "sentiment_scores", None)


def show_as_aspects(doc: Doc, aspects: Sequence[Span]) -> None:
    """Make spans from elsewhere the Doc's aspects, with all that is known of them."""
    _store_group(doc, ASPECTS, aspects)


def get_sentiment(span: Span) -> str | None:
    label = span.label_
    if label in SENTIMENTS:
        return label
    if scores := get_stored(span, "sentiment_scores"):
        return label if label in scores else max(scores, key=scores.__getitem__)
    group = span.doc.spans.get(ASPECTS)
    if group is not None and label in group.attrs.get("sentiments", ()):
        return label
    return None


def set_aspect_score(aspect: Span, score: float | None) -> None:
    _store(aspect, "aspect_score", score)


def set_negated(opinion: Span, negated: bool) -> None:
    _store(opinion, "negated", negated or None)


def set_attention(aspect: Span, weights: Iterable[tuple[Token, float]] | None) -> None:
    origin = aspect.start_char
    pairs = [[token.idx - origin, weight] for token, weight in weights or ()]
    _store(aspect, "attention_offsets", pairs or None)


def get_attention(aspect: Span) -> list[tuple[Token, float]] | None:
    pairs = get_stored(aspect, "attention_offsets")
    if pairs is None:
        return None
    doc, origin = aspect.doc, aspect.start_char
    located = (
        (doc.char_span(origin + at, origin + at + 1, alignment_mode="expand"), weight)
        for at, weight in pairs
        if origin + at >= 0
    )
    return [(span[0], weight) for span, weight in located if span]


def set_topics(
    doc: Doc, shares: Mapping[str, float], spans: Iterable[tuple[Span, str | None]]
) -> None:
    """Store the Doc's share of each topic, and the topic of each of the spans."""
    doc.user_data[_TOPICS_KEY] = dict(shares)
    for span, topic in spans:
        _store(span, "topic", topic)


def get_topics(doc: Doc) -> dict[str, float]:
    return doc.user_data.get(_TOPICS_KEY, {})


def get_category_sentiments(doc: Doc) -> dict[str, str]:
    return doc.user_data.setdefault(_CATEGORIES_KEY, {})


def set_category_sentiments(doc: Doc, sentiments: Mapping[str, str]) -> None:
    doc.user_data[_CATEGORIES_KEY] = dict(sentiments)


def _relative_offsets(
    aspect: Span, spans: Sequence[Span] | None
) -> list[list[int]] | None:
    if spans is None:
        return None
    origin = aspect.start_char
    return [[span.start_char - origin, span.end_char - origin] for span in spans]


def _read_group(doc: Doc, group: SpanGroup) -> list[Span]:
    """Return the spans. Retokenizing leaves only their character offsets right."""
    with suppress(IndexError):
        spans = list(group)
        if all(doc[s.start : s.end].end_char == s.end_char for s in spans):
            return spans
    spans = []
    # spaCy cannot give a span that ends past the Doc, except serialised.
    for packed in srsly.msgpack_loads(group.to_bytes())["spans"]:
        span_id, kb_id, label, _, _, start, end = struct.unpack(">QQQllll", packed)
        moved = doc.char_span(
            start, end, label, kb_id, alignment_mode="expand", span_id=span_id
        )
        if moved:
            spans.append(moved)
            _move_stored(doc, (start, end), moved)
    return spans


def _move_stored(doc: Doc, offsets: tuple[int, int], span: Span) -> None:
    """Give a span that has grown what was stored under its old offsets."""
    shift = offsets[0] - span.start_char
    for name in (*STORED_ON_ASPECT, "negated"):
        key: Any = ("._.", name, *offsets)
        value = doc.user_data.get(key)
        if value is None or get_stored(span, name) is not None:
            continue
        if name == "opinion_offsets":
            value = [[start + shift, end + shift] for start, end in value]
        elif name == "attention_offsets":
            value = [[at + shift, weight] for at, weight in value]
        _store(span, name, value)


def _clear_opinions(doc: Doc) -> None:
    for opinion in get_opinions(doc):
        _store(opinion, "negated", None)
    doc.spans.pop(OPINIONS, None)


def _store_group(doc: Doc, key: str, spans: Sequence[Span]) -> None:
    attrs = {"format": FORMAT_VERSION}
    doc.spans[key] = SpanGroup(doc, name=key, attrs=attrs, spans=spans)


def _storage_key(span: Span, name: str) -> Any:
    """Where `span._` keeps a value. Going there directly lets us delete it."""
    return ("._.", name, span.start_char, span.end_char)


def get_stored(span: Span, name: str) -> Any:
    return span.doc.user_data.get(_storage_key(span, name))


def _store(span: Span, name: str, value: Any) -> None:
    if value is None:
        span.doc.user_data.pop(_storage_key(span, name), None)
    else:
        span.doc.user_data[_storage_key(span, name)] = value
