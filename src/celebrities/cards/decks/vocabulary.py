"""The words that people put above and beside their lists. All are written as `fold` gives them."""

import re
from functools import lru_cache

from celebrities.cards.folding import fold

NAME_ROLES = ("celebrity", "name", "title", "text")
"""Headings that may hold the names, likeliest first: beside "Celebrity", "Name" is whoever wrote it."""


def _meanings(**words: str) -> dict[str, str]:
    return {word: meaning for meaning, listed in words.items() for word in listed.split(", ")}


_ROLES = _meanings(
    celebrity="celebrity, celebrities, celeb, celebs, celebrity name, famous person, famous people, "
    "famous name, famous names, character, characters, character name, card name, celebrite, celebrites, "
    "personnage, personnages, personnalite, promi, promis, prominente, beruhmtheit, figur, famoso, famosos, "
    "celebridad, personaje, personajes, personaggio, personagem",
    name="name, names, full name, person, persons, people, who, figure, nom, noms, nom complet, personne, "
    "namen, personen, nombre, nombres, nombre completo, persona, nome, naam, namn, navn, imya, onoma",
    title="title, card, cards, card title, word, words, term, answer, entry, entries, item, items, deck, "
    "titre, carte, cartes, mot, mots, titel, karte, karten, wort, worter, begriff, begriffe, titulo, "
    "carta, cartas, tarjeta, tarjetas, palabra, palabras",
    text="text, card text, label, value, texte, texto",
    first="first name, firstname, first, given name, forename, prenom, vorname, nombre de pila",
    last="last name, lastname, last, surname, family name, nom de famille, nachname, familienname, "
    "apellido, apellidos",
    category="category, categories, genre, type, kind, theme, topic, categorie, kategorie, thema, "
    "categoria, tipo, tema, kategoriya",
    bio="bio, biography, description, desc, blurb, body, about, known for, hint, hints, clue, clues, "
    "details, biographie, indices, hinweise, pistas, "
    "indice, biografie, beschreibung, hinweis, biografia, descripcion, pista",
    difficulty="difficulty, level, points, difficulte, niveau, schwierigkeit, stufe, punkte, dificultad, "
    "nivel, puntos",
    other="id, number, timestamp, date, email, email address, note, notes, comment, comments, remarks, "
    "author, added by, submitted by, your name, student, student name, pupil, player, player name, team, "
    "team name, year, country, score, count, numero, auteur, remarque, nummer, datum, autor, notiz, fecha, "
    "notas",
)
_CATEGORIES = _meanings(
    Artist="artist, artists, art, arts, artiste, artistes, kunst, kunstler, artista, artistas, arte",
    Contemporary="contemporary, contemporain, contemporains, actualite, gegenwart, zeitgenossen, "
    "contemporaneo, actualidad",
    Entertainer="entertainer, entertainers, entertainment, actor, actors, actress, spectacle, acteur, "
    "acteurs, unterhaltung, schauspieler, espectaculo, actores",
    Fictional="fictional, fiction, fictional character, fictional characters, fictif, fiktion, fiktiv, "
    "ficcion, ficticio",
    Historical="historical, history, historic, historique, histoire, historisch, geschichte, historico, "
    "historia",
    Musician="musician, musicians, music, singer, singers, musicien, musiciens, musique, musiker, musik, "
    "musico, musicos, musica",
    Sports="sports, sport, athlete, athletes, sportif, sportifs, sportler, deporte, deportes, deportista",
    Writer="writer, writers, authors, literature, ecrivain, ecrivains, litterature, schriftsteller, "
    "literatur, escritor, escritores, literatura",
)
_DIFFICULTIES = {
    **dict.fromkeys(("easy", "facile", "leicht", "einfach", "facil"), 1),
    **dict.fromkeys(("medium", "moyen", "mittel", "media", "medio"), 2),
    **dict.fromkeys(("hard", "difficult", "difficile", "schwer", "dificil"), 3),
    **dict.fromkeys(("very hard", "tres difficile", "sehr schwer", "muy dificil"), 4),
}
_OTHER_WORDS = _meanings(
    aside="note, notes, readme, read, instructions, info, about, help, settings, rules, rounds, scores, "
    "team, teams, teamnames, players, playernames, students, tags, categories, meta, metadata, consignes, "
    "equipes, joueurs, notizen, anleitung, hinweise, spieler, notas, instrucciones, equipos, jugadores",
    list="list, names, cards, deck, celebrities, characters, people, liste, noms, cartes, celebrites, "
    "namen, karten, promis, lista, nombres, cartas, famosos",
    total="total, totals, sum, summe, gesamt",
)
_LONGEST_HEADING = 40
_PLACEHOLDER = re.compile(r"(column|colonne|spalte|columna|field|unnamed) ?(\d+|[a-z])|\d\d?|[a-z]")
_NAME_PART = "|".join(word for word, role in _ROLES.items() if role in ("first", "last")) + "|name|nom|nombre"
# Such as "First and last name" or "Nom, prénom", above whole names.
_BOTH_NAMES = re.compile(rf"({_NAME_PART}|vor)( and| et| und| y)? ({_NAME_PART})")


@lru_cache(maxsize=4096)
def _plain(text: str) -> str:
    """Without a remark in brackets or a closing number: "Name 2" and "Name (required)" are "name"."""
    return fold(text.partition("(")[0]).rstrip("0123456789 ") if len(text) <= _LONGEST_HEADING else ""


def role_of(heading: str) -> str:
    plain = _plain(heading)
    return _ROLES.get(plain) or ("name" if _BOTH_NAMES.fullmatch(plain) else "")


def category_of(text: str) -> str:
    """One of the game's eight categories, or nothing."""
    return _CATEGORIES.get(_plain(text), "")


@lru_cache(maxsize=256)
def difficulty_of(text: str) -> int:
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return _DIFFICULTIES.get(_plain(text), 0)
    return int(number) if number in (1, 2, 3, 4) else 0


def is_aside(title: str) -> bool:
    """Whether a sheet or JSON key is named for something other than cards."""
    return _OTHER_WORDS.get(_plain(title).partition(" ")[0]) == "aside"


def is_list_title(line: str) -> bool:
    return any(_OTHER_WORDS.get(word) == "list" for word in _plain(line).split())


def is_placeholder(heading: str) -> bool:
    return heading.isascii() and bool(_PLACEHOLDER.fullmatch(fold(heading)))


def is_total(cell: str) -> bool:
    return _OTHER_WORDS.get(_plain(cell)) == "total"
