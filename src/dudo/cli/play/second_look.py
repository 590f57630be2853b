"""Pointing out the person's worst move of a round, once the round is over."""

from dudo import kinds
from dudo.cli.output.console import say
from dudo.core.events import Event, Played
from dudo.core.judgement import Judgement, worst_mistake
from dudo.core.kind import Kind
from dudo.core.options import AnyRules
from dudo.core.views import AnyShowdown
from dudo.words.catalog import Words
from dudo.words.judgement import Remarks


class SecondLook:
    def __init__(
        self, kind: Kind, rules: AnyRules, words: Words, remarks: Remarks, player: int
    ) -> None:
        self._kind, self._rules, self._player = kind, rules, player
        self._words, self._remarks, self._judge = words, remarks, kinds.coach_of(kind).judge
        self._showdowns: list[AnyShowdown] = []
        self._judgements: list[Judgement] = []

    def note(self, event: Event, before: object) -> None:
        if self._judge and isinstance(event, Played) and event.player == self._player:
            view = self._kind.view(before, self._player)
            weighing = self._judge.weigh(self._rules, view, self._showdowns, event.move)
            self._judgements.append(Judgement.of(weighing))

    def after(self, showdown: AnyShowdown) -> None:
        if contrast := worst_mistake(self._judgements):
            better = self._words("second-look", move=self._remarks.move(contrast.better))
            say(f"  {better} {self._remarks.comparison(contrast)}", "green")
        self._showdowns.append(showdown)
        self._judgements.clear()
