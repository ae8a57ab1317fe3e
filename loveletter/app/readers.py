"""Whose preferences the screen follows: a letter opens in its reader's language and text size."""

from loveletter.table.people.players import Players, Preferences
from loveletter.table.scenes import Cover, PrivateScene, Scene
from loveletter.table.storage.settings import Settings


def readers_settings(settings: Settings, players: Players, scene: Scene | None) -> Settings:
    """The settings of whoever holds the letter, or is about to."""
    own = Preferences()
    if scene and not scene.public.covers:
        own = players.preferences(scene.public.seats[scene.public.people[0]])
    elif isinstance(scene, PrivateScene | Cover):
        own = players.preferences(
            scene.public.seats[scene.addressee if isinstance(scene, Cover) else scene.view.seat]
        )
    return settings._replace(
        language=own.language or settings.language,
        text_size=own.text_size or settings.text_size,
        notes=settings.notes if own.notes is None else own.notes,
        hints=settings.hints if own.hints is None else own.hints,
    )


def has_one_reader(scene: Scene | None) -> bool:
    return isinstance(scene, PrivateScene) or bool(scene and not scene.public.covers)
