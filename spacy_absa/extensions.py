"""The extensions on Doc and Span, which importing this module registers."""

from typing import Any

from spacy.tokens import Doc, Span

from spacy_absa.annotations import (
    STORED_ON_ASPECT,
    assign_aspects,
    assign_sentiment,
    get_aspect_opinions,
    get_aspects,
    get_attention,
    get_category_sentiments,
    get_opinions,
    get_sentiment,
    get_topics,
    set_aspect_opinions,
    set_attention,
    set_category_sentiments,
    set_unpaired_opinions,
)

# Getters are module-level functions because `n_process` may have to pickle them.
_EXTENSIONS: list[tuple[Any, str, dict[str, Any]]] = [
    (Doc, "aspects", {"getter": get_aspects, "setter": assign_aspects}),
    (Doc, "opinions", {"getter": get_opinions, "setter": set_unpaired_opinions}),
    (Doc, "topics", {"getter": get_topics}),
    (
        Doc,
        "category_sentiments",
        {"getter": get_category_sentiments, "setter": set_category_sentiments},
    ),
    (Span, "sentiment", {"getter": get_sentiment, "setter": assign_sentiment}),
    (Span, "opinions", {"getter": get_aspect_opinions, "setter": set_aspect_opinions}),
    (Span, "attention", {"getter": get_attention, "setter": set_attention}),
    (Span, "negated", {"default": False}),
    *((Span, name, {"default": None}) for name in STORED_ON_ASPECT),
]


def check_extensions(*names: str) -> None:
    """Raise an error if other code has taken one of these names for itself."""
    for owner, name, definition in _EXTENSIONS:
        if name in names and owner.get_extension(name)[2] is not definition.get(
            "getter"
        ):
            raise ValueError(
                f"spacy_absa needs the extension {owner.__name__}._.{name}, but other "
                "code has registered it. Give that one another name."
            )


# spaCy imports this in every program, which may have extensions of its own.
for _owner, _name, _definition in _EXTENSIONS:
    if not _owner.has_extension(_name):
        _owner.set_extension(_name, **_definition)
