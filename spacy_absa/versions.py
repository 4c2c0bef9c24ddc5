"""The check that every stored format makes of its version."""


def check_version(stored: int, supported: int, description: str) -> None:
    if stored > supported:
        raise ValueError(
            f"{description} has format {stored}, but this spacy_absa reads up to "
            f"format {supported}. Upgrade spacy_absa."
        )
