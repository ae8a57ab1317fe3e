"""Hands each action to the part of the app that handles its group, and handles those of finding one's way."""

from __future__ import annotations

from typing import TYPE_CHECKING, assert_never

from . import actions as do
from .guard import Readiness, TooSoon
from .sheets import Message, Question

if TYPE_CHECKING:
    from .session import Session


def route(session: Session, action: do.Action) -> None:
    if isinstance(action, do.Playing):
        session.playing.handle(action)
    elif isinstance(action, do.Choosing):
        session.playing.choose(action)
    elif isinstance(action, do.SettingUp):
        session.setting_up.handle(action)
    elif isinstance(action, do.Challenging):
        session.challenging.handle(action)
    elif isinstance(action, do.Practising):
        session.practice.handle(action)
    elif isinstance(action, do.Hosting):
        session.hosting.handle(action)
    elif isinstance(action, do.Naming):
        session.naming.handle(action)
    elif isinstance(action, do.Ranking):
        session.ranking.handle(action)
    elif isinstance(action, do.Reviewing):
        session.reviewing.handle(action)
    elif isinstance(action, do.Filing):
        session.files.handle(action)
    elif isinstance(action, do.Report):
        session.note(action)
    else:
        _handle(session, action)


def _handle(session: Session, action: do.General) -> None:
    match action:
        case do.Go(page):
            session.go(page)
        case do.Resume(table):
            session.go("match", session.evening.tables[table])
        case do.Back():
            _back(session)
        case do.OpenSheet(sheet):
            session.open(sheet)
        case do.CloseSheet():
            session.sheets = session.sheets[:-1]
        case do.Agree(agreed):
            if session.sheet(Question):  # or it is the second half of a double tap
                session.close(Question)
                route(session, agreed)
        case do.Touched():
            pass
        case TooSoon():
            session.settling.restart(min(session.settling.readiness, Readiness.SEEN))
        case do.Set(setting, value):
            changed = session.settings._replace(**{setting: value})  # type: ignore[arg-type]
            session.change_settings(changed._replace(sound_offered=changed.sound_offered or changed.sound))
            session.cues.give("token" if setting == "sound" and value else None)
        case do.Dismiss():
            session.notices.dismiss()
        case do.Install():
            if session.device.info.install == "apple":
                session.open(Message(session.say("install"), session.say("install.apple")))
            else:
                session.device.install()
        case _:
            assert_never(action)


def _back(session: Session) -> None:
    if session.sheets:
        session.sheets = session.sheets[:-1]
        return
    scene = session.table.scene
    session.table.hide()
    if session.table.scene is scene:  # there was nothing to cover; the match stays saved
        route(session, do.LeavePractice() if session.practice.kind else do.Go("home"))
