"""The library's messages are written for a terminal. These are the same for a page."""

import re

from narrative_chains.app.workspace import Workspace

# The options that a form has a field for.
_FIELDS = {
    "--lang": "Language",
    "--text-column": "Text column",
    "--id-column": "Id column",
    "--group-column": "Group column",
    "--keep-columns": "Columns to keep",
    "--encoding": "Encoding",
    "--speaker": "Speaker",
    "--gem": "Task",
    "--where": "Only where",
    "--similar": "Like meanings",
}
_OWN_FOLDERS = r"(?:workspace-scratch[/\\][^/\\]+|workspace-corpora[/\\]\d+[/\\]files)[/\\]"


def for_a_page(message: str, workspace: Workspace) -> str:
    """Return a message with the user's own file names, and with fields in place of options."""
    message = re.sub(rf"{re.escape(str(workspace.folder))}[/\\]{_OWN_FOLDERS}", "", message)
    message = re.sub("|".join(_FIELDS), lambda flag: f"the field “{_FIELDS[flag[0]]}”", message)
    starts_with_a_word = re.match(r"[a-z]+[ ,]", message)
    return message[0].upper() + message[1:] if starts_with_a_word else message
