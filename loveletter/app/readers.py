"""Whose preferences the screen follows: a letter opens in its reader's language and text size."""

from loveletter.table.people.players import Players
from loveletter.table.scenes import Cover, PrivateScene, Scene
from loveletter.table.seat import Seat
from loveletter.table.storage.settings import Settings


def readers_settings(settings: Settings, players: Players, scene: Scene | None) -> Settings:
    """The settings of whoever holds the letter, or is about to."""
    if scene and not scene.public.covers:
        return preferred(settings, players, scene.public.seats[scene.public.people[0]])
    if isinstance(scene, PrivateScene | Cover):
        reader = scene.addressee if isinstance(scene, Cover) else scene.view.seat
        return preferred(settings, players, scene.public.seats[reader])
    return settings


def preferred(settings: Settings, players: Players, seat: Seat) -> Settings:
    own = players.preferences(seat)
    return settings._replace(
        language=own.language or settings.language,
        text_size=own.text_size or settings.text_size,
        notes=settings.notes if own.notes is None else own.notes,
        hints=settings.hints if own.hints is None else own.hints,
    )


def has_one_reader(scene: Scene | None) -> bool:
    return isinstance(scene, PrivateScene) or bool(scene and not scene.public.covers)
