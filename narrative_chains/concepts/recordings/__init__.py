"""From a recording of a retelling to a draft of its transcript, for a clinician to correct."""
