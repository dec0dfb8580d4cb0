"""From healthy speakers' retellings to a checklist and its norms."""
