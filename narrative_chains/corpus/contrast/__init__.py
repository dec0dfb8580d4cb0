"""Groups side by side: women and men, or the documents of each genre or period.

`sides` says who is in which group, `counting` counts what they do, `resampling` tells chance from
a finding, and `measures` and `verbs` apply that to rates and to single verbs.
"""

from narrative_chains.corpus.contrast.comparison import contrast_by
from narrative_chains.corpus.contrast.results import Contrast

__all__ = ["Contrast", "contrast_by"]
