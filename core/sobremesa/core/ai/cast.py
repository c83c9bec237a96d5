"""The characters on the games' ladders: wind-up tin toys, of whom most play both games."""

from typing import Final

# By id. Saves and statistics hold the ids, so those never change. Challenges' codes count them, so
# new ones go last.
NAMES: Final = {
    "random": "Trompo",
    "easy": "Lola",
    "medium": "Mateo",
    "hard": "Carmen",
    "expert": "Amparo",
    "bruno": "Bruno",
    "celia": "Celia",
    "hugo": "Hugo",
    "ines": "Inés",
    "nina": "Nina",
    "paloma": "Paloma",
    "pilar": "Pilar",
    "pipo": "Pipo",
    "quique": "Quique",
    "ramiro": "Ramiro",
    "rocio": "Rocío",
    "salva": "Salva",
    "tomas": "Tomás",
    "elvira": "Elvira",
    "gaspar": "Gaspar",
}
