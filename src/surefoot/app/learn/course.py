"""How far the player has got in the course, and the one next step: a chapter, or the coach's."""

from surefoot.app import studies
from surefoot.app.context import Context
from surefoot.app.learn.progress import parts_done, read_progress
from surefoot.app.storage.requests import Task, optional
from surefoot.coach.advice import basis_of, next_step, while_studying
from surefoot.coach.course import (
    CHAPTERS,
    FINISHED,
    PICTURE_SEEN,
    PUZZLES,
    Chapter,
    chords_well,
    fluent_time,
)
from surefoot.coach.practice.progress import DIFFICULTY, went_well
from surefoot.coach.skill_levels import MOST_GAMES, RECENT_GAMES, SkillLevel, skill_levels
from surefoot.coach.sources import CLICKS, GUESSES, MIXED
from surefoot.coach.words import course as words
from surefoot.coach.words.numbers import duration
from surefoot.contract.learn import ListedChapter, NextStep
from surefoot.contract.storage import Study
from surefoot.language import tr


class Course:
    """Its chapters as `listed`, and the step that leads to the `next`, unless all are done."""

    def __init__(self, done: list[int], recent: list[Study]) -> None:
        self.recent = recent
        self.listed: list[ListedChapter] = []
        self.next: NextStep | None = None
        levels = skill_levels(recent)
        for chapter, parts in zip(CHAPTERS, done):
            self._add(chapter, parts, _how_known(chapter, levels, recent))

    def _add(self, chapter: Chapter, parts: int, known: str | None) -> None:
        title, text = words.CHAPTERS[chapter.name]
        is_begun = 0 < parts < FINISHED
        fragment = "drill=chapter." + chapter.name if chapter.diagrams or is_begun else "lesson"
        if is_begun:
            text = words.under_way(parts - PICTURE_SEEN, PUZZLES)
        listed: ListedChapter = {
            "title": title,
            "text": text,
            "state": "open",
            "fragment": fragment,
        }
        self.listed.append(listed)
        if known or parts >= FINISHED:
            listed["state"], listed["text"] = "done", known or tr("Finished")
        elif self.next is None:
            listed["state"] = "next"
            heading, about, button = words.next_chapter(chapter.name, len(self.listed), is_begun)
            self.next = {
                "title": heading,
                "text": about,
                "button": button,
                "fragment": fragment,
                "source": None,
                "topic": None,
            }


def read_course(context: Context, recent: list[Study] | None = None) -> Task[Course]:
    """`recent` are the latest studies, if they have been read already."""
    if recent is None:
        recent = (yield from optional(studies.coached(MOST_GAMES))) or []
    done = []
    for chapter in CHAPTERS:
        done.append((yield from parts_done(context, chapter)))
    return Course(done, recent)


def current_step(context: Context, course: Course) -> Task[NextStep]:
    """Until it has ten games to go on, the coach comes before the course only with a weakness."""
    backlog, recent = context.get(studies.Backlog), course.recent
    is_new = len(recent) < RECENT_GAMES
    if is_new and not backlog.is_blocked and (yield from optional(backlog.first())):
        return while_studying()
    basis, practised = basis_of(recent), []
    for id in sorted(DIFFICULTY) + [MIXED, GUESSES, CLICKS]:
        practised += [id] if went_well((yield from read_progress(context, id)), basis) else []
    step = next_step(recent, practised)
    return course.next if course.next and is_new and not step["topic"] else step


def _how_known(chapter: Chapter, levels: list[SkillLevel], recent: list[Study]) -> str | None:
    if chapter.teaches == [CLICKS]:
        return tr("You know this: you waste few clicks.") if chords_well(recent) else None
    time = fluent_time(chapter, levels)
    if time is None:
        return None
    return tr("You know this: such a move takes you {time}.", time=duration(time))
