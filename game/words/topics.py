"""The categories that have a list. Each is a file in sitebuild/worddata/categories."""

from game.core.messages import msg

STUFF = {
    "animals": msg("Animals"),
    "foods": msg("Foods and drinks"),
    "fruits-vegetables": msg("Fruits and vegetables"),
    "clothing": msg("Things to wear"),
    "toys": msg("Toys and games"),
    "sports": msg("Sports"),
    "jobs": msg("Jobs"),
    "body": msg("Parts of the body"),
    "plants": msg("Plants, trees and flowers"),
    "instruments": msg("Musical instruments"),
    "tools": msg("Tools"),
    "furniture": msg("Furniture and furnishings"),
    "kitchen": msg("Things in a kitchen"),
    "school": msg("Things at school"),
    "hospital": msg("Things in a hospital"),
    "vehicles": msg("Things to do with vehicles"),
}
NAMES = {
    "characters": msg("Fictional characters"),
    "actors": msg("Actors"),
    "musicians": msg("Musicians and singers"),
    "athletes": msg("Athletes"),
    "authors": msg("Authors"),
    "leaders": msg("Leaders"),
    "scientists": msg("Scientists and inventors"),
    "artists": msg("Artists"),
}
TOPICS = STUFF | NAMES
