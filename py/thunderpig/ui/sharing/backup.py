"""Taking in a backup from another device."""

from thunderpig.formats.backup import Backup
from thunderpig.ui.shell.shell import Shell
from thunderpig.ui.storage.everything import contents, restore


def restore_backup(shell: Shell, backup: Backup) -> str:
    """Gives what was added, in words."""
    added = contents(restore(shell.store, backup))
    shell.preferences.reload()
    return f"{added} from the backup" if added else "nothing: it was all here already"
