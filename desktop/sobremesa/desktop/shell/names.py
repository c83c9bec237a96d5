"""What players and bot levels are called."""

from sobremesa.core.log import LONGEST_NAME
from sobremesa.desktop.language import plain, tr
from sobremesa.desktop.shell.storage.settings import Settings

BOT_NAMES = ("Lola", "Bruno", "Inés", "Mateo", "Carmen", "Hugo", "Pilar", "Tomás")


def own_name(settings: Settings) -> str:
    """The name that this player last sat down with."""
    name = settings.section("player").get("name")
    return name[:LONGEST_NAME] if isinstance(name, str) and name.strip() else tr("Player")


def level_name(bot: str) -> str:
    names = {
        "": tr("Person"),
        "random": tr("Random bot"),
        "easy": tr("Easy bot"),
        "medium": tr("Medium bot"),
        "hard": tr("Hard bot"),
        "expert": tr("Expert bot"),
    }
    return names.get(bot) or plain(bot)
