"""Which release and which models made a result. Every stored thing and page carries this."""

from collections.abc import Mapping

VERSION = "0.3.0"


def provenance(models: Mapping[str, str] | None = None) -> dict[str, str]:
    """Describe what made a result.

    Args:
        models: The version or revision of each model that took part, by the model's name.

    Returns:
        The same, after this package's own version under "narrative-chains".
    """
    return {"narrative-chains": VERSION, **(models or {})}
